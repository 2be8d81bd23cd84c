
## The story

kaseh-story = Kaseh comes from Sahar, an invented world. It is draughts in which nobody dies: a beaten warrior is carried off under its captor, and fights again the moment that its guards are gone. So towers grow, change hands and grow again, and one jump can turn a whole game.

## The lesson

kaseh-drill-stepping = Stepping
kaseh-drill-stepping-rule = A warrior steps one square diagonally to an empty square, backwards as well as forwards. Green begins, and nothing is ever promoted.
kaseh-drill-stepping-task = Make any move.
kaseh-drill-stepping-done = One diagonal step. A warrior stays on its own colour of square all game.

kaseh-drill-prisoners = Taking a prisoner
kaseh-drill-prisoners-rule = Jump an enemy next to you, to the empty square just beyond, and you carry it off beneath you. You never have to capture.
kaseh-drill-prisoners-task = Take a prisoner.
kaseh-drill-prisoners-done = That makes a tower, with the prisoner at the bottom. The top piece owns a tower, and it moves whole.

kaseh-drill-jumps = Jump after jump
kaseh-drill-jumps-rule = After a jump you may jump again, in any direction, or stop.
kaseh-drill-jumps-task = Take three prisoners in one turn.
kaseh-drill-jumps-done = Three prisoners under one guard: a rich tower, and a fragile one.

kaseh-drill-freeing = Freeing prisoners
kaseh-drill-freeing-rule = A jump takes only a tower’s top piece. The rest stays where it is, and belongs to whoever is now on top.
kaseh-drill-freeing-task = Red holds two of your warriors on f4, under one guard. Free them.
kaseh-drill-freeing-done = The guard is carried off, and f4 is now Green’s. A tower of two has to be jumped twice before it is gone.

kaseh-drill-round = Coming round again
kaseh-drill-round-rule = A run of jumps may come back to a square, and jump a tower again. It may never jump the same tower twice running.
kaseh-drill-round-task = Take five prisoners. Begin with the tower of two on b2, and come round to it again.
kaseh-drill-round-done = All five. The other way round, b2 would have come last, and could be jumped only once.

kaseh-drill-centre = The centre
kaseh-drill-centre-rule = From the centre, e5, a warrior reaches further. It may step two squares, or jump an enemy two squares away, even in the middle of a run.
kaseh-drill-centre-task = Take a prisoner from the centre.
kaseh-drill-centre-done = Over the gap and the enemy, to the square just beyond. That is why the centre is worth fighting for.

kaseh-drill-kings = Kings
kaseh-drill-kings-rule = In the kinged variants each side has a king. It slides any distance along a diagonal, and captures from afar, landing just beyond. It captures only once in a turn.
kaseh-drill-kings-task = Take a prisoner with your king, which is on b2.
kaseh-drill-kings-done = A long reach. Losing a king does not lose the game, and a freed king is a king again.

kaseh-drill-separation = Different colours
kaseh-drill-separation-rule = Some layouts use both colours of square. If all your towers are on one colour and all your opponent’s on the other, they can never meet, and the side with more free warriors wins.
kaseh-drill-separation-task = End the game while you are ahead.
kaseh-drill-separation-done = Green wins, three free warriors to two. They are also counted after 100 turns with no capture, and equal numbers draw.

kaseh-drill-winning = Winning
kaseh-drill-winning-rule = You win when your opponent has no move: every tower is taken, or blocked. The same position three times is a draw.
kaseh-drill-winning-task = Red’s last warrior is about to jump you. Block it in, and win.
kaseh-drill-winning-done = Red can neither step nor jump, so Green wins.
