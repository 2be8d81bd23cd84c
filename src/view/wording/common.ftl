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
