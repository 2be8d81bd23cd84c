
## The story

seega-story = Seega is played in Egypt wherever there is sand to press hollows in, and pebbles of two colours to fill them. It is a siege: half the battle is where you camp, before a single stone has moved. These are the rules that Philip Stewart saw played near Luxor.

## The lesson

seega-drill-placing = Placing stones
seega-drill-placing-rule = The board starts empty. Each turn a side sets two stones on any free stations but the centre, until each has twelve. Grey begins, and nothing is captured yet.
seega-drill-placing-task = Set two stones, wherever you like.
seega-drill-placing-done = Two stones are down. The sides go on like this until only the centre is empty.

seega-drill-centre = A way into the centre
seega-drill-centre-rule = Red places last, and then moves first. Only the centre is empty by then, so Red must have a stone next to it.
seega-drill-centre-task = Grey holds three of the centre’s four neighbours. Put one of your two stones on the fourth.
seega-drill-centre-done = Red has c2, and so a first move. Without it, the game would be drawn before it began.

seega-drill-stepping = Stepping
seega-drill-stepping-rule = Once all are placed, a turn is one step to an empty station: up, down or sideways, but never diagonally.
seega-drill-stepping-task = Step into the centre, between the two red stones.
seega-drill-stepping-done = The stone on c3 is safe. Stepping between two enemies costs nothing: only the side that moves can capture.

seega-drill-capturing = Capturing
seega-drill-capturing-rule = Step so that one enemy stone lies between the stone that you moved and another of yours, and you take it. Two enemies in a row are safe.
seega-drill-capturing-task = Take a red stone.
seega-drill-capturing-done = The stone on c2 was caught between b2 and d2. The pair on b4 and c4 could not be.

seega-drill-several = Several at once
seega-drill-several-rule = One step takes every stone that it traps, in any direction. You never have to choose a step that captures.
seega-drill-several-task = Take three stones with one step.
seega-drill-several-done = Three at a stroke, which is the most that one step can take.

seega-drill-run = A run of captures
seega-drill-run-rule = After a capture the same stone may step again, but only to capture again. You may stop whenever you like.
seega-drill-run-task = Take two stones in two steps, starting from b2.
seega-drill-run-done = The step to c2 took d2, and the step on to c3 took c4.

seega-drill-stalemate = Stalemate
seega-drill-stalemate-rule = If the side to move has no step at all, the game is drawn. Leave a beaten opponent some room, and remember this when you are behind.
seega-drill-stalemate-task = Red is two stones ahead. Save the game by shutting Red in.
seega-drill-stalemate-done = Red has no step, so it is a draw. The same position three times is a draw too.

seega-drill-folk = The folk rules
seega-drill-folk-rule = The folk variants, on 5×5, 7×7 or 9×9, change two things. A stone on the centre cannot be captured, and a side with no step passes.
seega-drill-folk-task = This is a folk game, and you are shut in. Pass.
seega-drill-folk-done = Grey passes and play goes on, so a folk game has no stalemate.

seega-drill-winning = Winning
seega-drill-winning-rule = Leave your opponent one stone or none, and you win. After 100 turns with no capture, the side with more stones wins.
seega-drill-winning-task = Win the game.
seega-drill-winning-done = Red is down to one stone, which can never trap anything. Grey wins.
