use tournoi_contest::{Contest, Group, deadline, versions};
use tournoi_views::api::groups::{GroupView, Invitation, Invitations};

use crate::call::Call;
use crate::caller::Caller;
use crate::refusal::Result;

pub(crate) fn group(call: &Call, contest: &Contest, group: Group) -> Result<GroupView> {
    let versions = call.db.submissions(group.id)?;
    let deadline = deadline::of_group(contest, &group);
    Ok(GroupView {
        id: group.id,
        contest: contest.name.clone(),
        members: group.member_names(),
        emails: group.emails(),
        people: group.members.iter().map(Into::into).collect(),
        has_token: group.has_token,
        deadline,
        extended: deadline != contest.terms.deadline,
        open: deadline::is_open(contest, &group, call.arrived_at),
        versions: versions.len(),
        late_versions: versions.iter().filter(|one| one.is_held()).count(),
        choice: group.choice,
        playing: versions::playing(group.choice, &versions).map(|one| one.version),
        name: group.name,
    })
}

/// For tokens that have just been made. They are remembered, so that they can be shown again.
pub(crate) fn new_invitations(
    call: &Call,
    contest: &Contest,
    tokens: impl IntoIterator<Item = (Group, String)>,
) -> Invitations {
    let keep =
        |(group, token): &(Group, String)| call.app.new_tokens.keep(Caller::Group(group.id), token);
    invitations(call, contest, tokens.into_iter().inspect(keep))
}

pub(crate) fn invitations(
    call: &Call,
    contest: &Contest,
    tokens: impl IntoIterator<Item = (Group, String)>,
) -> Invitations {
    let invite = |(group, token): (Group, String)| Invitation {
        id: group.id,
        members: group.member_names(),
        emails: group.emails(),
        name: group.name,
        link: link(call, &token),
        token,
    };
    Invitations {
        contest: contest.name.clone(),
        groups: tokens.into_iter().map(invite).collect(),
        notes: Vec::new(),
    }
}

pub(crate) fn link(call: &Call, token: &str) -> String {
    format!("{}/sign-in#{token}", call.origin)
}
