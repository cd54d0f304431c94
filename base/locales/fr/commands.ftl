warning-line = attention : { $what }
