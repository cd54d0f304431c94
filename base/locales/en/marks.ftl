bad-formula = The formula is wrong at character { $column }. { $why }
    { $place }
formula-length = A formula has 1 to { $limit } characters.
formula-sign = The sign { $sign } has no meaning here. A formula is written as in Python, with `+ - * / **`, `and`, `or`, and `A if CONDITION else B`.
formula-name = “{ $name }” is not known. The names are: { $names }. Each opponent that you tick, or name with --ladder, adds its own, such as wins_random. The functions are: { $functions }.
formula-comma = Write decimals with a point, as in 0.5. Put a space after a comma that separates two numbers. A condition is written `A if CONDITION else B`.
formula-syntax = It cannot be read from here. A bracket, a sign or a number may be missing. Equality is written `==`.
formula-arguments = Write min(a, b), max(a, b), round(a) or round(a, decimals).
formula-arithmetic = This cannot be computed for “{ $group }”. It may divide by zero.
formula-no-number = It gives no number for “{ $group }”. Each `if` needs its `else`.
bad-mark = “{ $text }” is not a mark. Write a number, such as 12.5.
decimal-number = { $whole }.{ $decimals }
formula = Formula for the mark
formula-how = How to write a formula
formula-help = Write it as in Python, with `+ - * /`, `min(a, b)`, `max(a, b)` and `round(a, 1)`. A condition is `2 if forfeits == 0 else 0`.
formula-help-names = `games` is how many games the group played, and `groups` how many groups there are. `module_right` is 1 if its own `awale.py` is right, and `has_bot` if it has a bot. Each opponent that you tick adds its names, once the gradebook is prepared. These can be used now:
formula-is-not-kept = This is a preview. The formula is not kept yet.
another-formula-is-kept = This is a preview. The contest keeps other opponents or another formula:
keep-formula = Keep this formula
keep-no-formula = Keep no formula
no-formula-yet = No formula is kept yet. `contest formula` keeps one.
as-workbook = Workbook (.xlsx)
marks = Marks
mark = Mark
student = Student
students = Students
marks-spread = The marks go from { $lowest } to { $highest }. Their mean is { $mean }, and their median is { $median }.
marks-from-to = { $from } to under { $to }
give-mark = Override a mark
formula-gives = The formula gives { $mark }.
take-mark-back = Undo
was-not-in-tournament = This group was not in the tournament.
student-has-changed = That student was moved or corrected meanwhile. Load the page again.

## Moodle

for-moodle = Download for Moodle
moodle-needs-marks = There is no mark to give to Moodle. Give a formula first.
moodle-needs-flags = --for moodle needs --mark, for the formula, and --roster, for the students' emails or ID numbers
moodle-takes-csv = --for moodle writes a CSV file; give it a name that ends in .csv
moodle-knows-nobody = No student has an email or an ID number, so Moodle could not tell who is who.
moodle-by-email = In Moodle’s grade import, map from “email” to “Email address”, and map “mark” to your assignment.
moodle-by-number = In Moodle’s grade import, map from “idnumber” to “ID number”, and map “mark” to your assignment.
moodle-by-neither = Moodle goes by one column for everyone, and neither is full: emails lack { $without_email }, and ID numbers lack { $without_number }. Complete one of them before you import.
moodle-lacks-student = Not in the file, for lack of an email or an ID number: { $name }, of “{ $group }”. Mark: { $mark }.
moodle-lacks-group = Not in the file, since no member is known: “{ $group }”. Mark: { $mark }.
