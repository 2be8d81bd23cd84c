## The game

seega-title = Seega
seega-tagline = Egyptian siege: set your stones, then close in from both sides
seega-grey = Grey
seega-red = Red
seega-name-standard = standard
seega-name-folk = folk
seega-name-folk-7 = folk-7
seega-name-folk-9 = folk-9
seega-variant-standard = 5×5, as played near Luxor
seega-variant-folk = 5×5, with a safe centre and passing
seega-variant-folk-7 = Folk rules on 7×7
seega-variant-folk-9 = Folk rules on 9×9

seega-summary =
    Take turns to set two stones, until only the centre is empty.
    Then step up, down or sideways. Trap one enemy stone between two of yours to take it.
    { $variant ->
        [standard] Leave your opponent one stone to win. Leave them no step, and it is a draw.
       *[folk] Leave your opponent one stone to win. The centre is safe, and a blocked side passes.
    }

seega-rules =
    { STRONG("Placing.") } Grey begins. Each turn, set two stones on any empty stations but the centre. Nothing is captured yet. Red places last, and then makes the first move.

    { STRONG("Moving.") } Step one stone to an empty station next to it: up, down or sideways.

    { STRONG("Capturing.") } Your step takes every single enemy stone that now lies between the moved stone and another of yours, in a straight line. Two in a row are safe, and so is stepping between two enemies. You never have to capture.

    After a capture the same stone may step again, but only to capture again. Stop whenever you like.

    { STRONG("Winning.") } Leave your opponent with one stone or none.

    { STRONG("Other endings.") } If the side to move has no step, the game is drawn, so Red needs a stone beside the centre. The same position three times is a draw too. After 100 turns with no capture, the side with more stones wins.

    { STRONG("Folk variants") } are played on 5×5, 7×7 or 9×9. A stone on the centre cannot be captured, and a side with no step passes.

seega-how-to-type = Type two stations to place stones ({ CODE("a1 b2") }), a step as { CODE("c2-c3") }, or a run of captures as { CODE("c2xc3xd3") }.
seega-pieces = { $count ->
        [one] a stone
       *[other] { $count } stones
    }
seega-legend = g is a Grey stone, r is a Red stone, and a dot is an empty station.

## Turns in words

seega-stone = stone
seega-pair = stones on { $squares }
seega-pass = pass
seega-route =
    { $taken ->
        [0] { $route }
        [one] { $route }, taking a stone
       *[other] { $route }, taking { $taken } stones
    }

## A tap at a time

seega-choose-station =
    { $chosen ->
        [0] Choose a station for your first stone.
       *[other] Choose a station for your second stone.
    }
seega-choose-piece = Choose a stone to move.
seega-choose-pass = Pass
seega-pick = Stone { $square }
seega-capturing-hop = Capture at { $square }

## Refusals

seega-unreadable = That does not look like a move. { seega-how-to-type }
seega-two-stones = A turn sets two stones, on two different stations, such as { CODE("a1 b2") }.
seega-centre-stays-empty = The centre, { $square }, stays empty until every stone is placed.
seega-occupied = There is already a stone on { $square }.
seega-nothing-there = There is no stone on { $square }.
seega-not-yours = The stone on { $square } is { $side }’s.
seega-out-of-reach = No { $side } stone can step to { $square }.
seega-one-station = A stone steps to the next station up, down or sideways.
seega-only-to-capture = After a capture the stone may go on only to capture again, and { $square } takes nothing.
seega-already-won = That capture has already won the game, so no step follows it.
seega-must-pass = { $side } has no step, and must { CODE("pass") }.
seega-no-passing = Passing is only for a side with no step, in the folk variants.

## Notes

seega-note-centre =
    { $room ->
        [0] Grey holds every station beside the centre. Red will have no first move, and the game will be drawn.
       *[other] Red has no stone beside the centre yet. Without one it has no first move, and the game is drawn.
    }
seega-note-stalemate = { CODE($turn) } would leave { $side } with no step, which draws the game.
seega-note-quiet =
    { $turns ->
        [one] After one more turn
       *[other] After { $turns } more turns
    } with no capture, the side with more stones wins.

## Endings

seega-ending-one-stone =
    { $left ->
        [0] { $side } has no stones left.
       *[other] { $side } is down to one stone.
    }
seega-ending-stalemate = { $side } has no step to make, which is stalemate.
seega-ending-no-progress = After 100 turns with no capture, the stones were counted: Grey { $grey }, Red { $red }.
seega-false-start = The stones were placed so that { $side } was blocked almost at once. In the folk variant a blocked side passes, and play goes on.

## Positions that cannot be used

seega-position-fields = A position has four parts: the board, the side to move, the phase and the quiet count, as in { CODE($example) }.
seega-position-phase = The phase must be { CODE("place") } or { CODE("move") }.
seega-position-too-many = { $side } has more than its { $most } stones.
seega-position-too-few = At least one side must have two stones or more.
seega-position-centre = The centre must be empty while stones are being placed.
seega-position-full = Every stone has been placed, so the phase must be { CODE("move") }.
seega-position-half-turn = Stones are placed two at a time, Grey first, and these numbers do not fit the side to move.
seega-position-quiet = The quiet count stays 0 while stones are being placed.
