## What only Matrix needs

matrix-greeting =
    Hello! I host the old board games { $games }.
    Send { COMMAND("play seega") } to challenge anyone here, or { COMMAND("help") } to see how it all works.
matrix-unreadable = I could not decrypt that, so nothing was done. Check that your app may send to unverified sessions, and try again.
matrix-send-messages = Send messages

## Pieces of text that other platforms show in ways of their own

matrix-room = the room linked here
matrix-thread = the thread linked here
matrix-elsewhere = a channel elsewhere
matrix-role = power level { $level }
matrix-time = at { $time }
matrix-time-ahead = in { $count } { $unit ->
        [days] days
        [hours] hours
        [minutes] minutes
       *[seconds] seconds
    } ({ $time })
