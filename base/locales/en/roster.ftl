roster-paste = Paste the roster
roster-upload = Or upload it
roster-example = group,name,email
roster-help = A table with a “group” column, or lines such as “Group 1: A, B”. Excel and LibreOffice files work, and so do Moodle’s exports and cells copied from a spreadsheet.
two-rosters = Paste the roster or upload it, but not both.
roster-no-header = The roster has no header with a “group” or “team” column in its first 50 lines, and no line such as “Group 1: A, B”.
roster-empty = Roster, line { $line }: no group follows this header.
roster-column-twice = Roster, line { $line }: the columns “{ $other }” and “{ $title }” have the same role. Remove or rename the one that does not count.
roster-no-group = Roster, line { $line }: this row has no group. Write the group on every row.
roster-spelling = Roster, line { $line }: is “{ $name }” the “{ $other }” of line { $earlier }? Spell them alike, or name them apart.
roster-two-groups = Roster, line { $line }: { $student } is in several groups: { $groups }. Say which groups count, as in `--groups-like '{ $pattern }'`, or correct the roster.
roster-extra-cells = Roster, line { $line }: this row has more cells than the header. Put quotes around a name that holds the separator.
roster-other-separator = Roster, line { $line }: this row does not use the header’s separator.
roster-open-quote = Roster, line { $line }: a quote is opened and never closed.
roster-line-break = Roster, line { $line }: a cell has several lines. Write one student a row.
roster-odd-character = Roster, line { $line }: a cell holds a control or damaged character.
roster-long-cell = Roster, line { $line }: a cell has more than 120 characters.
roster-bad-email = Roster, line { $line }: the email has no “@”. The columns may have slipped.
roster-none-like = No group of the roster is named like “{ $pattern }”. Its first is “{ $example }”. A * stands for any text.
roster-bad-pattern = The pattern for groups must be one line of at most 120 characters.
roster-uneven-lists = Roster, line { $line }: this row does not list as many emails or numbers as names.
roster-not-a-list = Roster, line { $line }: this line is not written like “Group 1: A, B”, and no header with a “group” column is above it.
roster-title = Line { $line } was taken for a title: “{ $text }”.
roster-continued = { $count ->
    [one] Line { $line } has no group, and was put in the group above it.
    *[other] { $count } rows have no group, and each was put in the group above it. The first is line { $line }.
    }
roster-column-number = column { $column }
roster-unread-columns = { $count ->
    [one] This column was
    *[other] These columns were
    } not read: { $columns }. To be read, a column needs a title such as “Name”, “Student 2”, “Email” or “ID number”.
roster-left-out = { $count ->
    [one] One person has no group, and is
    *[other] { $count } people have no group, and are
    } left out: { $people }.
roster-other-sheets = Only the sheet "{ $sheet }" was read, and not { $others }.
roster-too-large = A roster may hold { $text } of text, and its workbook may weigh { $workbook }. Copy the class list alone into a new file.
workbook-unreadable = This workbook cannot be read ({ $why }). If it has a password, remove it. Otherwise, copy the class list alone into a new .xlsx or CSV file.
workbook-too-costly = This workbook is damaged, or takes more than { $memory } or { $time } to read. A stray cell far from the table can do that. Copy the class list alone into a new file.
roster-groups-like = Only the groups named like
roster-groups-like-help = If students are in several groups. A * stands for any text.
roster-show = Show what is read
roster-read = This is what was read. Nothing is created yet.
roster-counts = { $groups ->
    [one] { $groups } group
    *[other] { $groups } groups
    }, { $students ->
    [one] { $students } student
    *[other] { $students } students
    }

## Groups and their members

name-is-blank = The name is blank.
bad-name-or-address = A name, an email or a number must be one line of at most 120 characters.
name-is-taken = The contest already has a group “{ $name }”.
no-member = “{ $group }” has no member number { $number }.
member-is-blank = Give the student a name, an email or a number.
email-has-no-at = “{ $email }” is not an email, since it has no “@”.
already-a-member = { $student } is already in “{ $group }”.
group-of-other-contest = That group is in another contest.
members = Members
email = Email
id-number = ID number
add-member = Add
remove-member = Remove
remove-member-help = Remove { $student } from the contest?
rename-group = Rename
rename-help = The link and the hand-ins are kept. Tournaments that have begun keep the old name.
no-such-student = nobody in the contest is called { $student }; give a name, an email or an ID number, as `contest members` shows them
several-such-students = { $count } students are called { $student }; give an email or an ID number
roster-pattern-example = Group *
group-name = Name of the group
save-member = Change
groups-like-needs-roster = --groups-like chooses among the groups of --roster
roster-group-spans = The students of "{ $group }" differ in the column "{ $column }". If they are not one group, give their groups different names.
roster-empty-groups = No member was read for { $count ->
    [one] this group
    *[other] these groups
    }: { $groups }.
