use tournoi_base::encoding::decode;
use tournoi_catan::advice::advise;
use tournoi_catan::{Board, Node, Terrain};

const SAMPLE: &str = include_str!("data/catan-board.txt");

fn nodes(text: &str) -> Vec<Node> {
    text.parse::<Board>().unwrap().nodes()
}

#[test]
fn the_sample_board_has_the_reference_odds() {
    let line = |node: &Node| {
        format!(
            "{} | {} | {}",
            node.tiles.map(|tile| tile.to_string()).join(" "),
            node.chance,
            node.cards
        )
    };
    let expected: Vec<&str> = include_str!("data/catan-nodes.txt")
        .lines()
        .filter(|line| !line.starts_with('#'))
        .collect();
    assert_eq!(nodes(SAMPLE).iter().map(line).collect::<Vec<_>>(), expected);
    assert_eq!(expected.len(), 54);
}

#[test]
fn a_repeated_number_counts_once_for_chance_and_each_time_for_yield() {
    let best = &nodes("0,0=bois,6\n0,1=bois,6\n1,1=ble,2")[0];
    assert_eq!((best.chance, best.cards, best.resources[&Terrain::Wood]), (6, 11, 10));
    assert_eq!(nodes("4,-7=desert").len(), 6);
}

#[test]
fn a_board_as_people_write_it_reads_like_a_clean_one() {
    let untidy = SAMPLE
        .replace("ble", "BLÉ")
        .replace("desert", "De\u{301}sert")
        .replace("bois", "Lumber")
        .replace("mouton", "sheep");
    let untidy = format!(
        "\u{feff}# My board\n\n{}",
        untidy.replace(',', " , ").replace('=', "\t= ").replace('\n', " # a tile\r\n\r\n")
    );
    assert_eq!(decode(untidy.as_bytes()).parse::<Board>().unwrap(), SAMPLE.parse().unwrap());
}

#[test]
fn a_mistake_is_refused_with_its_line() {
    for (mistake, why) in [
        ("0,1=gold,5", "not a type"),
        ("0,1=bois,7", "robber"),
        ("0,0=ble,5", "already on line 1"),
        ("-1,0=bois,5", "odd column"),
        ("0,1=bois,0", "from 2 to 12"),
        ("0,1=mer,5", "number 0"),
        ("0,1 bois 5", "x,y=type,value"),
        ("0,-2147483648=bois,5", "too far"),
    ] {
        let error =
            format!("0,0=bois,5\r\n\r\n{mistake}").parse::<Board>().unwrap_err().to_string();
        assert!(error.starts_with("line 3: ") && error.contains(why), "{error}");
    }
}

#[test]
fn advice_keeps_the_distance_rule_until_the_board_is_full() {
    let (all, mut taken) = (nodes(SAMPLE), Vec::new());
    while let advice = advise(&all, &taken, 5)
        && let Some(best) = advice.best.first()
    {
        let advised = advice.best.iter().chain(&advice.pair).flat_map(|choice| &choice.nodes);
        assert!(
            advised
                .map(|id| &all[id - 1])
                .all(|node| taken.iter().all(|taken| !taken.crowds(node)))
        );
        assert!(
            advice.pair.iter().all(|pair| !all[pair.nodes[0] - 1].crowds(&all[pair.nodes[1] - 1]))
        );
        taken.push(&all[best.nodes[0] - 1]);
    }
    assert!((14..=27).contains(&taken.len()));
    assert_eq!(all.iter().filter(|node| node.crowds(&all[0])).count(), 4);
}

#[test]
fn a_spread_of_resources_beats_a_slightly_higher_yield() {
    let all =
        nodes("0,0=bois,6\n0,1=bois,8\n1,1=bois,5\n10,0=ble,6\n10,1=minerai,5\n11,1=mouton,9");
    let advice = advise(&all, &[], 1);
    assert_eq!(
        (all[0].cards, &*advice.best[0].reason.english()),
        (14, "13 cards in 36 rolls, something on 36% of them, and wool, grain and ore")
    );
    assert!(advice.pair.unwrap().reason.english().ends_with("every resource but brick"));
}

#[test]
fn a_games_island_has_the_same_odds_in_the_aid() {
    use tournoi_games::catan::{Layout, Node};

    for layout in (0..20).map(Layout::shuffled) {
        let nodes = Board::from(&layout).nodes();
        assert_eq!(nodes.len(), 54);
        for node in &nodes {
            let odds = layout.odds([node.in_game().unwrap()]);
            assert_eq!((node.chance, node.cards), (odds.chance, odds.cards()));
        }
        let best = Node::all().map(|node| layout.odds([node]).value()).max();
        assert_eq!(Some(advise(&nodes, &[], 1).best[0].value), best);
    }
}
