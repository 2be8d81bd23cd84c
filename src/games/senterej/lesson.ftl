
## The story

senterej-story = Senterej is the chess of Ethiopia, long played at court. It kept the short steps of the old pieces, and made up for them with werera: both armies muster at once, as fast as hands can move. Everyone watching had a say, and how you gave mate mattered as much as giving it.

## The lesson

senterej-drill-pieces = Negus, castle and horse
senterej-drill-pieces-rule = These move as in chess. The negus, your king, steps one square any way, and may never be left in check. A castle slides along ranks and files. A horse leaps two squares one way and one to the side. There is no castling.
senterej-drill-pieces-task = Take Gold’s castle with your horse.
senterej-drill-pieces-done = A piece captures by landing on an enemy. The aim is checkmate: an attack on the negus that it cannot escape.

senterej-drill-fers = The fers
senterej-drill-fers-rule = The fers, or minister, starts where a queen would, but steps just one square diagonally.
senterej-drill-fers-task = Take the pawn with your fers, which is on d4.
senterej-drill-fers-done = One diagonal step. The fers is a bodyguard, and worth little more than a pawn.

senterej-drill-elephant = The elephant
senterej-drill-elephant-rule = An elephant leaps exactly two squares diagonally, over anything in between.
senterej-drill-elephant-task = Take a horse with your elephant, which is on d3.
senterej-drill-elephant-done = The elephant leapt over the pawn. It can only ever reach eight squares, so watch those.

senterej-drill-pawns = Pawns
senterej-drill-pawns-rule = A pawn steps one square forward, never two, and captures one square diagonally forward. On the last rank it becomes a fers, or a castle, horse or elephant if you have fewer than two of that kind.
senterej-drill-pawns-task = Promote your pawn to a horse.
senterej-drill-pawns-done = A new horse. It could not have been a castle, since Green still has both.

senterej-drill-werera = Werera
senterej-drill-werera-rule = A game opens with no turns at all: both sides move at once, as often as they like. So that it can be seen coming, a capture or check that you set up yourself has to wait ten seconds.
senterej-drill-werera-task = Make any move.
senterej-drill-werera-done = Green could move again straight away, and again. So could Gold. A slow game can take werera in batches instead, which is called paced.

senterej-drill-withdrawing = Withdrawing
senterej-drill-withdrawing-rule = During werera you may withdraw your moves, the latest first, as long as the old square is still empty and your negus stays safe.
senterej-drill-withdrawing-task = Your horse has gone to e5, and a pawn now attacks it. Withdraw that move.
senterej-drill-withdrawing-done = The horse is back on f3. Withdrawing again would send it home, and even pawns may go back like this.

senterej-drill-first-capture = The first capture
senterej-drill-first-capture-rule = A check stops the race: only the side in check may act, and it must move, not withdraw. The first capture ends werera for good, and so does its time running out.
senterej-drill-first-capture-task = Gold’s horse gives check. Take it.
senterej-drill-first-capture-done = Werera is over. The side that did not capture moves next, and from here the sides take turns.

senterej-drill-capital = The last capital piece
senterej-drill-capital-rule = Castles, horses and elephants are capital pieces. If either side has none left, the game is drawn, so never take the last one unless that gives mate.
senterej-drill-capital-task = Gold’s horse is there for the taking. Find the move that wins instead.
senterej-drill-capital-done = Checkmate, and Gold still has its horse. Taking it would have drawn the game.

senterej-drill-count = The count
senterej-drill-count-rule = A side with just one capital piece counts that piece’s moves, and the seventh draws the game. Other moves are not counted, and promoting to a second capital piece clears the count.
senterej-drill-count-task = Your last horse has already moved six times. Play on without drawing.
senterej-drill-count-done = The count stays at six. Stalemate draws too, as do the same position three times and 100 turns with no capture or pawn move.

senterej-drill-honour = Honour
senterej-drill-honour-rule = Every mate is graded. By a castle it is a tyro’s, by a horse or fers endurable, and by an elephant tolerably good. Mate by a pawn is the non plus ultra.
senterej-drill-honour-task = You have two ways to give mate. Choose the more honourable.
senterej-drill-honour-done = Mate by a pawn! Checks by several pawns or elephants running rank higher still, and each capital piece that the loser keeps adds a point.

senterej-drill-modern = Today’s pieces
senterej-drill-modern-rule = The modern variant keeps werera, honour and the pawn’s single step, but has chess’s own pieces and castling. A bishop slides along diagonals, and a queen along ranks, files and diagonals. There is no count, and the last capital piece may be taken.
senterej-drill-modern-task = Your bishop guards f7. Give mate there with your queen.
senterej-drill-modern-done = Four quick moves in werera can do that, so watch f7 and f2. To play this way, ask for the variant called modern.
