warning-line = warning: { $what }
