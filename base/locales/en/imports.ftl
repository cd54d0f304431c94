import-download = Import from Moodle or Canvas
import-help = Choose the zip that “Download all submissions” gives. You see which group each part goes to before anything is handed in.
import-file = The download
in-the-download = In the download
group-of = Group of { $name }
not-handed-in = Leave it out
import-preview = { $count ->
    [0] This download has nothing new to hand in.
    [one] Nothing is handed in yet. One group would get a new version.
    *[other] Nothing is handed in yet. { $count } groups would get a new version.
    }
import-confirm = Hand in for { $count ->
    [one] one group
    *[other] { $count } groups
    }
import-question = Hand in for { $count ->
    [one] one group
    *[other] { $count } groups
    }? (yes or no)
import-done = { $count ->
    [0] Nothing was handed in.
    [one] One version was handed in, and is being checked.
    *[other] { $count } versions were handed in, and are being checked.
    }
done-imported = The hand-ins are imported, and are being checked.
import-new = New, as version { $version }.
import-known = Already there, as version { $version }.
import-refused = Left out. { $why }
import-has-no-bot = It gives no bot that can play.
import-is-late = The site says that it was late.
part-taken = The hand-in of { $groups }.
part-copy = The same bot as another part of { $groups }, which enters once.
part-differs = Left out: the parts of { $groups } hold bots that differ.
part-passed-over = Left out, since another hand-in counts for { $groups }.
part-no-match = Left out: it matches no group or student of the roster.
part-ambiguous = Left out: it could belong to any of { $groups }.
groups-without-part = The download has no file for { $count ->
    [one] this group
    *[other] these { $count } groups
    }: { $groups }.
how-to-assign = To have a part count for a group, say so with --assign, as in: --assign { $example }
bad-assignment = “{ $text }” does not name one part of the download and one group. Write PART=GROUP, with the names that are listed.

## Late hand-ins

takes-late-hand-ins = Keep late hand-ins, which play only once they are accepted
late-by-minutes = { $minutes } min late
late-by-hours = { $hours } h { $minutes } min late
late-by-days = { $days } d { $hours } h late
late-is-taken = A late hand-in is kept, but plays only if the organiser accepts it.
late-is-held = It plays only if the organiser accepts it.
late-is-accepted = The organiser has accepted it.
late-check-passed = Its check saw no forfeit.
late-waiting = { $count ->
    [one] one late version waits
    *[other] { $count } late versions wait
    }
accept-late = Accept it
hold-late = Take that back
not-late = Version { $version } was not late.
no-late-version = { $group } has no such late version
submit-is-late = Version { $version } is kept, but it is late.
late-is-checked = checked
