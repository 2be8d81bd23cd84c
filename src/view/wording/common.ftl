## Building blocks. The functions in capitals are defined in wording.rs.

verbatim = { $text }
code = { CODE($text) }
block = { BLOCK($text) }
person = { PERSON($id, $name) }
channel = { CHANNEL($id) }
role = { ROLE($id) }
time = { TIME($millis) }

## The line on a picture

caption-to-move = { $side } to move
caption-free-play = Werera: both sides move
caption-won = { $side } wins
caption-drawn = Drawn
caption-challenge = Waiting to begin
caption-aborted = No result

## Lengths of time, and clocks

joined = { $left }{ $between }{ $right }
span-d = { $count } { $count ->
        [one] day
       *[other] days
    }
span-h = { $count } { $count ->
        [one] hour
       *[other] hours
    }
span-m = { $count } { $count ->
        [one] minute
       *[other] minutes
    }
span-s = { $count } { $count ->
        [one] second
       *[other] seconds
    }
clock-per-turn = { $turn } a turn
clock-flat = { $start } each
clock-bank = { $start } each, plus { $increment } a move
clock-none = no clock
