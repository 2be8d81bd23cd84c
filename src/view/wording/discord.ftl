## What only Discord needs to say

discord-done = Done.
discord-see-channel = The answer is in the channel, where everyone can see it.
discord-file-too-large = The file is too large for Discord, so it was left out.
discord-not-a-number = { CODE($text) } is not a game's number. Pick a game from the list, or see yours with { COMMAND("games") }.
discord-outdated-command = That command has changed. Restart Discord to get the new list, or see { COMMAND("help") }.

## Permissions, as Discord's settings name them

discord-view-channel = View Channel
discord-embed-links = Embed Links
discord-attach-files = Attach Files
discord-read-history = Read Message History
discord-send-messages = Send Messages
discord-send-in-threads = Send Messages in Threads
