# Games of more than two seats.

seats-fixed = { $game } takes { $seats } seats, not { $asked }
seats-out-of-range = { $game } takes from { $fewest } to { $most } seats, not { $asked }
