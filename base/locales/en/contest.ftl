
# Dates

date-and-time = { $day } { $month } { $year }, { $time }
month-1 = Jan
month-2 = Feb
month-3 = Mar
month-4 = Apr
month-5 = May
month-6 = Jun
month-7 = Jul
month-8 = Aug
month-9 = Sep
month-10 = Oct
month-11 = Nov
month-12 = Dec

# A contest's tournaments

number-and-id = { $number } (id { $id })
note-is-replay = Tournament { $tournament } is a replay of tournament { $earlier }.
note-was-replaced = Tournament { $tournament } was replaced by tournament { $newer }.
note-is-replay-and-was-replaced = Tournament { $tournament } is a replay of tournament { $earlier }, and was replaced by tournament { $newer }.

# Starting a server

cannot-listen = cannot listen on { $address }: { $why }; --listen names another address
database-is-served = another `tournoi serve` is using { $path }
bad-public-url = write an address with no path, such as https://arena.example.org

# Flags that several commands share

flags-unused-openings = { $games } games a pair use only the first { $used } of { $listed } openings.
flags-opening-length = an opening has 0 to { $limit } moves
flags-too-many-rounds = { $bots } bots can be sure of only { $rounds } Swiss rounds with no rematch; for more, use round-robin
flags-rounds-without-swiss = --rounds is for --schedule swiss
flags-illegal-move = move { $number } of --moves, { $text }, is illegal: { $why }
flags-no-such-bot = tournament { $id } has no bot named { $name }; it has { $names }

# Setting up a contest

setup-python-upgraded = Its Python hand-ins are being checked again. `contest status` shows their verdicts.
setup-python-was-current = It had this runtime already.
setup-copied = Created { $name }. Give it groups with `contest add-groups`, and a deadline with `contest extend`.
setup-confirm-erase = this erases { $name } for good; add --yes to confirm
setup-erased = Erased { $name }. Backups made before now still hold it.
setup-unknown-language = the languages are { $names }
