--!strict
-- What Kagiya and each ship say.
local festival = require("@pack/lib/festival")

local before: festival.Talk = {
	Firefly = {
		{ "boss", "Nine hundred and ninety-nine gates, and you wiped your feet at none of them." },
		{ "ship", "I flew. Who are you, and why is the sky behind you getting brighter than me?" },
		{ "boss", "Kagiya. I taught Tamaya to roll his first shell. I hear he was beaten by a beetle." },
		{ "ship", "By a very bright beetle." },
		{ "boss", "I have the morning locked up here. Nobody gets it until I have seen that for myself." },
		{ "ship", "Keep it! No, wait. I want to win. Hand it over!" },
	},
	Shuttle = {
		{ "boss", "So you are what beat my pupil. Three feathers and a seed." },
		{ "ship", "Five feathers. And he had a lovely serve, but no follow-through." },
		{ "boss", "Sixty years I told him so. The crowd still shouts his name and forgets mine." },
		{ "ship", "Then you're the coach! I have always wanted a set against the coach." },
		{ "boss", "My court, my rules, and I have locked the gate behind you." },
		{ "ship", "Good. That saves fetching the ball." },
	},
	Sparkler = {
		{ "boss", "A twist of paper and a pinch of powder. I made ten thousand of you, once." },
		{ "ship", "I thought I knew the thumbs." },
		{ "boss", "You were built to last a minute. You have been burning all night." },
		{ "ship", "Good work will do that." },
		{ "boss", "Flattery. Hold still, child. I want to see what I got right." },
	},
}

local after: festival.Talk = {
	Firefly = {
		{ "boss", "There goes the lock. Nobody will see you at all once the sun is up, you know." },
		{ "ship", "Oh. Oh, it's enormous. ...I'll beat it tomorrow." },
		{ "boss", "That is just what Tamaya said. Come in and have some breakfast." },
	},
	Shuttle = {
		{ "boss", "Out of keys, and out of breath. Well? What does the crowd shout?" },
		{ "ship", "Kaaa-giyaaa! Same time next summer?" },
		{ "boss", "Hm. Louder, next summer. I want the boy to hear it." },
	},
	Sparkler = {
		{ "boss", "I taught him how to light them. I never could teach him to watch one go out." },
		{ "ship", "Bring him up. I have a little left, and it is the best part." },
		{ "boss", "Yes. I remember putting it there." },
	},
}

return { before = before, after = after }
