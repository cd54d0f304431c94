//! What a column holds, from its title in French or English.

use crate::names::words;

const LINKS: &str = "and d de des du e et l la le of or ou s the";
const GROUP: &str = "binome equipe gr group groupe grp pair team trinome";
const GROUPS: &str = "binomes equipes groupes groups teams trinomes";
const STUDENT: &str = "apprenant eleve etu etudiant etudiante member membre participant student";
const STUDENTS: &str = "apprenants eleves etudiants members membres participants students";
const LAST_NAME: &str =
    "famille family last lastname nom nomdefamille noms patronymique surname usage";
const FIRST_NAME: &str = "first firstname given prenom prenoms";
const ANY_NAME: &str = "complet full fullname name names nomcomplet nomprenom prenomnom";
const EMAIL: &str =
    "adressedecourriel courriel courriels electronique email emailaddress emails mail mails mel";
const PLAINEST: [&str; 3] = [
    "group groupe groups groupes",
    "name nom lastname surname nomdefamille fullname nomcomplet firstname prenom",
    "email mail courriel emailaddress adressedecourriel",
];
const NUMBER: &str = "code id n no num number numero";
const ID_NUMBER: &str = "identification idnumber matricule nip studentid";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Group,
    Name,
    FirstName,
    Email,
    IdNumber,
    /// In Moodle's grading worksheet, "Participant 998".
    Alias,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Title {
    pub(super) role: Role,
    /// It gives way to a plainer title for the same role, as "Groupe de TD" does to "Binôme".
    pub(super) is_vague: bool,
    /// One cell may list several.
    pub(super) is_plural: bool,
    /// As in "Étudiant 2".
    pub(super) number: Option<u32>,
}

/// Of two columns with one role, the plainer is read, and a note names the other.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Plainness {
    Plainest,
    Plain,
    Vague,
}

impl Plainness {
    pub(super) fn of(title: Title, text: &str) -> Self {
        match () {
            () if is_among(&words(text).concat(), &PLAINEST) => Self::Plainest,
            () if title.is_vague => Self::Vague,
            () => Self::Plain,
        }
    }
}

fn is_among(word: &str, lists: &[&str]) -> bool {
    lists.iter().flat_map(|list| list.split(' ')).any(|known| known == word)
}

impl Title {
    pub(super) fn read(text: &str) -> Option<Self> {
        if text.trim_end_matches(':').contains(['@', ';', ':', '\t']) {
            return None;
        }
        // Apogée, where French universities enrol their students, has titles of its own.
        let text = match text {
            "COD_ETU" => "matricule",
            "LIB_NOM_PAT_IND" => "nom",
            "LIB_PR1_IND" => "prenom",
            other => other,
        };
        let digits: String = text.chars().filter(char::is_ascii_digit).collect();
        let number = digits.parse().ok();
        let mut words = words(&text.replace(|c: char| c.is_ascii_digit(), " "));
        let ends_in_s = words.last().is_some_and(|word| word == "s");
        words.retain(|word| !is_among(word, &[LINKS]));
        if number.is_some() {
            words.retain(|word| !is_among(word, &["eme er ere n nd no rd st th"]));
        }
        let has = |lists: &[&str]| words.iter().any(|word| is_among(word, lists));
        let only = |lists: &[&str]| words.iter().all(|word| is_among(word, lists));
        let people = [STUDENT, STUDENTS, GROUP, GROUPS].join(" ");

        let (role, is_vague) = if has(&[EMAIL]) {
            (Role::Email, !only(&[EMAIL, &people, "address addresses adresse adresses"]))
        } else if has(&[GROUP, GROUPS]) && !has(&[STUDENTS]) && number.is_none() {
            // With the wrong separator, a whole line is one title.
            text.find(',').is_none().then_some(())?;
            (Role::Group, !only(&[GROUP, GROUPS, "n name no nom num number numero project projet"]))
        } else if has(&[ID_NUMBER, NUMBER]) {
            let is_clear = has(&[ID_NUMBER, STUDENT]) || words == ["id", "number"];
            let is_students = only(&[ID_NUMBER, NUMBER, STUDENT, "sis user"]);
            (is_students && (is_clear || has(&["sis"]))).then_some((Role::IdNumber, !is_clear))?
        } else if words == ["identifier"] || words == ["identifiant"] {
            (Role::Alias, false)
        } else if !only(&[LAST_NAME, FIRST_NAME, ANY_NAME, &people]) {
            return None;
        } else if has(&[FIRST_NAME]) && !has(&[LAST_NAME]) {
            (Role::FirstName, false)
        } else if has(&[LAST_NAME, ANY_NAME]) {
            (Role::Name, has(&[FIRST_NAME]))
        } else {
            has(&[STUDENT, STUDENTS]).then_some((Role::Name, true))?
        };
        let plurals: &[&str] =
            if role == Role::Group { &[GROUPS] } else { &[STUDENTS, "names noms"] };
        Some(Self { role, is_vague, is_plural: has(plurals) || ends_in_s, number })
    }
}
