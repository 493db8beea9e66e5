--!strict
-- What Sasame and each ship say.
local festival = require("@pack/lib/festival")

local before: festival.Talk = {
	Firefly = {
		{ "ship", "Four hundred lanterns for one fox? Who needs that much light?" },
		{ "boss", "A bride does. When the party ends, I go to live over the hill. So it is not going to end." },
		{ "ship", "How far over the hill?" },
		{ "boss", "Twenty minutes. They have pines there. I shall not know a single tree." },
		{ "ship", "Well, I'm putting that fuse out, and I'm going to outshine your dress doing it." },
		{ "boss", "Outshine the bride? At her wedding? Somebody hold my bouquet." },
	},
	Shuttle = {
		{ "boss", "You came in all in white, with feathers. To my wedding. Whose side are you on?" },
		{ "ship", "Both, alternately. I'm following a fuse. Play through?" },
		{ "boss", "No. While that fuse burns, there is one more toast, and I need not leave home." },
		{ "ship", "You can't hold serve for ever. There's a groom waiting across the net." },
		{ "boss", "He is very patient. It is why I chose him. I am not." },
		{ "ship", "Love all, then. Fitting. Your serve." },
	},
	Sparkler = {
		{ "boss", "Do sit, old one. We are only on the ninetieth toast." },
		{ "ship", "I have time for half of one. Your litter has gone round this grove three times." },
		{ "boss", "It is a pretty grove. I was born under that root. If morning never comes, I never leave it." },
		{ "ship", "Nor arrive." },
		{ "boss", "...That is a horrid thing to say to a bride. I feel a shower coming on." },
	},
}

local after: festival.Talk = {
	Firefly = {
		{ "boss", "My veil is singed, and the road over the hill is so dark." },
		{ "ship", "I'll light it for you when I get back. It'll only take one of me." },
		{ "boss", "Hm. The fuse went up through the clouds. Do not think I have given in." },
	},
	Shuttle = {
		{ "boss", "How do you bear it, being sent away all the time?" },
		{ "ship", "Somebody always sends me back. It's twenty minutes. You're allowed to visit." },
		{ "boss", "Nobody mentioned visiting. Up through the clouds, then. But I shall want a rematch." },
	},
	Sparkler = {
		{ "boss", "I am not crying. It always rains when a fox marries." },
		{ "ship", "Then lean the other way, please. And take a root with you. Bamboo grows anywhere." },
		{ "boss", "Even among pines? ...Go on up to the clouds. I may yet change my mind." },
	},
}

return { before = before, after = after }
