help-usage = Usage:
help-command-placeholder = COMMAND
help-default = default: { $value }
help-choices = possible values: { $values }
usage-did-you-mean = Did you mean { $similar }?
usage-try-help = For more information, try --help.
usage-unknown-argument = unexpected argument { $flag }
usage-unknown-command = there is no command { $name }
usage-no-command = name a command: { $names }
usage-missing-argument = this is required: { $flag }
usage-flag-twice = { $flag } can be given only once
usage-conflict = { $flag } cannot be used with { $other }
usage-no-value = { $flag } needs a value
usage-bad-value = invalid value { $value } for { $flag }: { $why }
usage-whole-number = it takes a whole number, from 0 and not too large
help-heading = { $title }

# The English help is the doc comments of `tournament/cli`. Its `help.rs` explains the subjects.

help-for = { $subject ->
    *[other] { $english }
    }
