staff-and-log = Assistants and log
assistants = Teaching assistants
assistants-help = An assistant runs this contest with you, and no other. They cannot erase or copy it, make tokens for staff, or read this page or the similar hand-ins. A link is shown for { $hours } hours, or until the server restarts.
add-assistant = Make a link
revoke-assistant-help = The link of { $name } will stop working. Groups’ links that they have seen still work, until you make new ones.
assistant-exists = The contest already has an assistant named “{ $name }”. To replace a lost link, revoke it first.
no-such-assistant = the contest has no assistant named { $name }
another-contest = Your token is for another contest.
assistant-named = { $name } (assistant)
group-named = { $name } (group)
log = Log
log-when = When
log-who = Who
log-what = What
log-with-groups = Also show what groups did
log-without-groups = Show only what staff did

## The log's entries. Databases hold their codes.

changed-created = Created the contest, with { $groups ->
    [one] { $groups } group
    *[other] { $groups } groups
    }.
changed-terms = Changed the terms. { $changes }
changed-python = Moved the contest to the new Python.
changed-extension = Gave “{ $group }” until { $deadline }.
changed-no-extension = Removed the extension of “{ $group }”.
changed-groups-added = Added groups: { $groups }.
changed-group-removed = Removed the group “{ $group }”.
changed-group-name = Renamed “{ $before }” to “{ $group }”.
changed-links = Made new links for { $groups }.
changed-link-revoked = Revoked the link of “{ $group }”.
changed-member-added = Added to “{ $group }”: { $student }.
changed-member = Corrected a member of “{ $group }”, from “{ $before }” to “{ $student }”.
changed-member-moved = Moved from “{ $before }” to “{ $group }”: { $student }.
changed-member-removed = Removed from “{ $group }”: { $student }.
changed-hand-in = Handed in { $file }, as version { $version } of “{ $group }”.
changed-it-is-late = ({ $late })
changed-choice = Chose version { $version } of “{ $group }” to play.
changed-no-choice = Had the latest version of “{ $group }” play.
changed-late-accepted = Accepted the late version { $version } of “{ $group }”.
changed-late-held = Took back the acceptance of the late version { $version } of “{ $group }”.
changed-started = Started a tournament.
changed-cancelled = Cancelled a tournament.
changed-replay = Had the games of “{ $group }” in tournament { $id } played again, with version { $version }. Reason: { $reason }
changed-graded = Chose tournament { $id } for the grades.
changed-graded-current = Had the grades follow the current tournament.
changed-formula = Set the formula to: { $formula }
changed-formula-and-ladder = Set the formula, with the opponents { $ladder }, to: { $formula }
changed-no-formula = Removed the formula.
changed-mark = Gave the mark { $mark } in “{ $group }” to { $student }. Reason: { $reason }
changed-no-mark = Gave back the formula’s mark in “{ $group }” to { $student }.
changed-assistant-added = Made a token for the assistant { $name }.
changed-assistant-revoked = Revoked the token of the assistant { $name }.
the-whole-group = the whole group
changed-resumed = Had a stopped tournament go on.
term-compile-time = Time to compile
term-compile-memory = Memory to compile
