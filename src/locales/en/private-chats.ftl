# Group DMs, and other places where the bot is not a member.

open-busy-chat = This chat has a game already. Its board is at the end of the chat now.
open-made-private = A shared game cannot be played here, because Discord shows my replies to you alone. It does that where you may not post, or lack **Use External Apps**. Try a group DM, or ask someone who manages the server.
chat-madePrivate = Discord shows my replies to you alone here: you may not post, or lack **Use External Apps**. The game goes on when someone else taps a button.
chat-refused = Discord would not let me show the board here, so the game waits. AutoMod or a permission may be the cause. Any button tries again.
chat-needs-server = This needs a server that I am a member of. Someone who manages one can [add me]({ $link }).
deadline-then-tap = Then any button moves the game on.
status-awaits-click = Tap any button to move the game on.
lobby-slow-chat = I mention you on your turn. Set your time zone and quiet hours in **My settings**.
mine-awaits-click = **Tap any of its buttons to go on.**
button-own-settings = My settings
kick-pick = Remove a player
kick-question = Remove { $name } from the game? They cannot join it again.
button-kick = Remove
button-kick-to-computer = Replace with a computer
refused-streak-nobody-else = Nobody can join you in this DM. Play alone here, or together in a group DM or a server.
