## The pad

pad-heading = { title } · you are { $mark } { $side }, against { $opponent }
prompt-player = 👉 { $prompt }
prompt-adviser = 👉 You are suggesting a move for { $side }. { $prompt }
prompt-voter = 👉 You are voting for { $side }. { $prompt }
prompt-batch = 👉 Your vote is counted, and you may add another move to it. { $prompt }
prompt-which-side = 👉 Which side is your suggestion for?
stale = The game has moved on since you saw that, so nothing was done. This is how it stands now.
stale-briefly = That came too late: the game has moved on, so nothing was done.
next-none = None of your other games is waiting for you.
caption-unconfirmed = Not played yet
confirm-move = Play { $turn }?
confirm-draw = { $turn } would { STRONG("end the game in a draw") }. { $why } Play it anyway?
confirm-by-typing = If so, say { COMMAND("move ", $label) }.
confirm-resign = Resign { $game } #{ $id }? This cannot be undone.
menu = { title }: what would you like to do?

## The board as buttons. Each names its square, in case a row wraps.

key-empty = { $square }
key-occupied = { $mark }{ $square }
key-capture = ×{ $square }
key-back = ↩{ $square }
key-end-turn = ✓{ $square }

## Buttons

button-pad = Move
button-vote = Vote
button-board = Board
button-refresh = Refresh
button-next = Next game
button-menu = More…
button-rules = Rules
button-words = Board in words
button-preferences = Preferences
button-accept = Accept
button-decline = Decline
button-cancel = Cancel challenge
button-accept-draw = Accept draw
button-decline-draw = Play on
button-accept-takeback = Allow takeback
button-decline-takeback = Refuse
button-ready = I'm ready
button-close-round = Close the round
button-done = End my batch
button-withdraw = Withdraw move
button-draw = Offer draw
button-takeback = Take back
button-give-time = Give time
button-ask-resign = Resign
button-resign = Yes, resign
button-play-on = Play on
button-abort = Call it off
button-rematch = Rematch
button-rematch-safely = Rematch with { $variant } rules
button-export = Record
button-follow = Follow
button-join = Join { $side }
button-vote-draw = Vote for a draw
button-vote-resign = Vote to resign
button-vote-empty = Vote for no moves
button-start-again = Start again
button-advise = Suggest for { $side }
button-suggestion = { $number }) { $label }
button-back = Back
button-end-turn = End turn
button-confirm = Confirm
button-page = Page { $page } of { $pages } ›
button-table = #{ $id } { $game }
button-challenge = Challenge anyone here
button-invite = Get a code
button-play-capture = Play { $label }
button-tap-instead = Tap it out instead
button-forget = Yes, forget me
button-games = My games
button-game-rules = { $game } rules
