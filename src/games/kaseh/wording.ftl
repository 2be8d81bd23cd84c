## The game

kaseh-title = Kaseh
kaseh-tagline = Tower draughts: carry off your prisoners, and free your own
kaseh-green = Green
kaseh-red = Red
kaseh-name-scattered = scattered
kaseh-name-soldiers = soldiers
kaseh-name-lines = lines
kaseh-name-kinged-scattered = kinged-scattered
kaseh-name-kinged-soldiers = kinged-soldiers
kaseh-name-kinged-lines = kinged-lines
kaseh-variant-scattered = Three rows, all on one colour
kaseh-variant-soldiers = A full row behind five scouts
kaseh-variant-lines = Two full rows
kaseh-variant-kinged-scattered = Scattered, with a king each
kaseh-variant-kinged-soldiers = Soldiers, with a king each
kaseh-variant-kinged-lines = Lines, with a king each

-kaseh-kings = Your king slides any distance.
kaseh-summary =
    Step one square diagonally, in any direction. { $variant ->
        [kinged-scattered] { -kaseh-kings }
        [kinged-soldiers] { -kaseh-kings }
        [kinged-lines] { -kaseh-kings }
       *[other] From the centre, go up to two.
    }
    Jump an enemy to carry its top piece off beneath yours. Whoever is on top owns a tower.
    Leave your opponent with no move to win.

kaseh-rules =
    { STRONG("Towers.") } Green begins. The top piece of a tower owns it, and it moves whole. Your own pieces in your towers are free warriors; the others are your prisoners.

    { STRONG("Moving.") } Step one square diagonally, in any direction, to an empty square. From the centre, e5, you may go one or two.

    { STRONG("Capturing") } is never forced. Jump a diagonally adjacent enemy tower to the empty square just beyond. Its top piece goes to the bottom of your tower, and the rest stays, owned by whoever is now on top. So taking the last guard frees the prisoners. From e5 the enemy may also be two squares away.

    You may jump again and again, or stop. You may come back to a square or a tower, but never jump the same tower twice running.

    { STRONG("Kings,") } in the kinged variants, slide any distance along a diagonal. A king captures from any distance too, landing just beyond, but only once in a turn. A captured king is a king again when it comes to the top. Losing yours does not lose the game, and nothing promotes.

    { STRONG("Winning.") } Leave your opponent with no move.

    { STRONG("Other endings.") } The side with more free warriors wins if the two sides’ towers are left on different colours of square, or after 100 turns with no capture. Equal numbers draw, and so does the same position three times.

kaseh-how-to-type = Type a step as { CODE("c3-d4") }, or jumps as the squares visited: { CODE("c3xe5xg7") }.
kaseh-pieces = { $count ->
        [one] a warrior
       *[other] { $count } warriors
    }
kaseh-legend = g is Green and r is Red, in capitals for a king. A number is a tower’s height, and its letter is the piece on top.

## Pieces and turns in words

kaseh-warrior = warrior
kaseh-king = king
kaseh-tower =
    tower of { $guards ->
        [one] 1 { $prisoners ->
            [0] warrior
           *[other] guard
        }
       *[other] { $guards } { $prisoners ->
            [0] warriors
           *[other] guards
        }
    }{ $prisoners ->
        [0] {""}
        [one] {" "}and 1 prisoner
       *[other] {" "}and { $prisoners } prisoners
    }{ $crowns ->
        [0] {""}
       *[other] {" "}({ $kings })
    }
kaseh-king-at =
    { $above ->
        [0] { $side }’s king on top
        [one] { $side }’s king under 1 piece
       *[other] { $side }’s king under { $above } pieces
    }
kaseh-route =
    { $taken ->
        [0] { $route }
        [one] { $route }, taking a prisoner
       *[other] { $route }, taking { $taken } prisoners
    }

## A tap at a time

kaseh-choose-piece = Choose a tower to move.
kaseh-pick = Tower { $square }
kaseh-capturing-hop = Jump to { $square }

## Refusals

kaseh-unreadable = That does not look like a move. { kaseh-how-to-type }
kaseh-nothing-there = There is no tower on { $square }.
kaseh-not-yours = The tower on { $square } is { $side }’s: the piece on top decides.
kaseh-out-of-reach = No { $side } tower can reach { $square } in one step or jump.
kaseh-diagonals = Towers move and jump only along diagonals.
kaseh-occupied = There is already a tower on { $square }.
kaseh-one-square = A warrior steps one square diagonally, or jumps an enemy that is next to it.
kaseh-two-squares = From the centre a warrior goes one or two squares, or jumps an enemy that near.
kaseh-own-tower = Your own tower on { $square } is in the way, and cannot be jumped.
kaseh-just-beyond = A jump over { $square } must land on the square just beyond it.
kaseh-only-to-capture = After a jump the tower may go on only by jumping again.
kaseh-no-doubling-back = A tower cannot double back over the one that it has just jumped.
kaseh-king-takes-once = A king captures only once in a turn.

## Notes

kaseh-note-centre = { $side }’s warrior on the centre reaches two squares, to move or to capture.
kaseh-note-freeing =
    Jumping { $square } would free { $prisoners ->
        [one] a { $side } prisoner
       *[other] { $prisoners } { $side } prisoners
    }.
kaseh-note-separation = { CODE($turn) } would leave the sides on different colours, and the one with more free warriors would win.
kaseh-note-quiet =
    { $turns ->
        [one] After one more turn
       *[other] After { $turns } more turns
    } with no capture, the side with more free warriors wins.

## Endings

kaseh-ending-no-moves =
    { $towers ->
        [0] { $side } has no towers left.
       *[other] { $side } has no move left.
    }
kaseh-ending-separated = The sides are on different colours and can never meet, so free warriors were counted: Green { $green }, Red { $red }.
kaseh-ending-no-progress = After 100 turns with no capture, free warriors were counted: Green { $green }, Red { $red }.

## Positions that cannot be used

kaseh-position-fields = A position has three parts: the board, the side to move and the quiet count, as in { CODE($example) }.
kaseh-position-kings = { $side } has more than one king.
kaseh-position-too-many = { $side } has more than { $most } pieces on one colour of square, prisoners included.
kaseh-position-no-tower = { $side } has just moved, so it must own a tower.
kaseh-position-order = In the tower on { $square }, all the owner’s pieces must lie above all the prisoners.
