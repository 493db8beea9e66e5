--!strict
-- What Tamaya and each ship say.
local festival = require("@pack/lib/festival")

local before: festival.Talk = {
	Firefly = {
		{ "boss", "Welcome! Every spark in the valley is in that shell. Every spark but one, I see." },
		{ "ship", "You can't hang that up there for ever. Who would ever look at me?" },
		{ "boss", "Do you know what comes after the last shell? Nothing. You can hear them folding the mats." },
		{ "ship", "That's the best part! It goes dark, and some child says, “Look, a firefly.”" },
		{ "boss", "Sixty summers I have stood in that dark. Not this one. Outshine me if you can!" },
	},
	Shuttle = {
		{ "boss", "Behold! A shell that goes up, and opens, and never, ever comes down." },
		{ "ship", "Speaking as a professional: coming down is half the game." },
		{ "boss", "And then you lie in the grass, and they all go in to supper. How do you bear the quiet?" },
		{ "ship", "It's only the gap before the next serve. You've been holding yours all night." },
		{ "boss", "Then here it comes, with the whole storehouse behind it. Return this!" },
	},
	Sparkler = {
		{ "boss", "A penny sparkler! Climb in, little cousin. There is room, and you need never go out." },
		{ "ship", "Kind of you. I have plans for the next forty seconds." },
		{ "boss", "And after those? I have heard the hush that follows us. It goes on for a whole year." },
		{ "ship", "They lean in close to watch me. They would not, if I kept." },
		{ "boss", "I will make them lean back instead! Stand clear of the mortars!" },
	},
}

local after: festival.Talk = {
	Firefly = {
		{ "boss", "There it is. The quiet. And so dark... What is that small green light?" },
		{ "ship", "Me. I was going to boast, but yours was better. Shall I stay until you're used to it?" },
		{ "boss", "Please. It is really very bright, for its size." },
	},
	Shuttle = {
		{ "boss", "It came down. My whole life's work, and not a sound from the valley." },
		{ "ship", "They're breathing in. It's always like that after a winner. Same court, next summer?" },
		{ "boss", "Next summer... I could make it a little bigger." },
	},
	Sparkler = {
		{ "boss", "Gone. It was the loveliest thing that I ever made, and most of all as it went." },
		{ "ship", "Yes. Now listen." },
		{ "boss", "Crickets. Have they been there every year?" },
	},
}

return { before = before, after = after }
