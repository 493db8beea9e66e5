--!strict
-- What Dondoko and each ship say.
local festival = require("@pack/lib/festival")

local before: festival.Talk = {
	Firefly = {
		{ "boss", "Roll up, roll up! Three goes for a penny, and tonight we never close!" },
		{ "ship", "Nine hundred lanterns in one street. I counted. How is anybody meant to notice me?" },
		{ "boss", "In a jam jar, on the top shelf! You'd make a lovely third prize." },
		{ "ship", "THIRD?" },
		{ "boss", "Beat every stall and we'll call it second. Mind the fuse, now. It's good for trade." },
	},
	Shuttle = {
		{ "ship", "A fuse came through here, low and fast, straight down the line. Did nobody call it out?" },
		{ "boss", "I waved it on! If morning never comes, nobody takes the awnings down." },
		{ "ship", "A match with no last point? Then nobody wins." },
		{ "boss", "Nobody wins at my stalls as it is! Look, you and I both get hit for a living. Be a sport." },
		{ "ship", "Always. Only I come back over the net. Your serve." },
	},
	Sparkler = {
		{ "boss", "Step up, old spark! Stay an hour, stay a year! The stalls are open for ever!" },
		{ "ship", "I have about a minute." },
		{ "boss", "Do you know where a drum goes after the festival? In a shed. Under a sheet. Till next summer." },
		{ "ship", "Next summer. That sounds nice." },
		{ "boss", "...Don't you go making me quiet. First go's free!" },
	},
}

local after: festival.Talk = {
	Firefly = {
		{ "boss", "First prize, first prize! Only stop! Your fuse went up into the bamboo." },
		{ "ship", "Is it dark in there? Properly dark, with nothing else shining?" },
		{ "boss", "Black as a shed. Apart from the thousand wedding lanterns." },
	},
	Shuttle = {
		{ "boss", "Beaten! And I of all people should have seen that coming. Try the bamboo, up the hill." },
		{ "ship", "Good game. Rest the skin, and I'll give you a return match next summer." },
		{ "boss", "Next summer... I'll want paying in advance." },
	},
	Sparkler = {
		{ "boss", "It's so still when I stop. I never could stand it. The fuse is in the bamboo, if you must." },
		{ "ship", "You stop between every beat. That is how we know it's music." },
		{ "boss", "...Take a goldfish. On the house." },
	},
}

return { before = before, after = after }
