--!strict
-- What Hasu and each ship say.

local before = {
	Firefly = {
		{ "boss", "Oh, a stray. Come here, little lantern. You have lost all your paper." },
		{ "ship", "Lantern? I make this light myself! Those things have to be lit by somebody." },
		{ "boss", "By somebody who misses somebody. And by dawn the sea has put out every one." },
		{ "boss", "So I let that fuse go by. When it gets to the top, there will be no dawn." },
		{ "ship", "A thousand lamps, all brighter than me, for ever? Out of my way!" },
	},
	Shuttle = {
		{ "ship", "Evening! Did a lit fuse come through here? Low, fast, just inside the line?" },
		{ "boss", "I lifted my leaves to keep it dry. If it gets home, tonight will never end." },
		{ "ship", "No last point? Then how does anybody win?" },
		{ "boss", "Every year I send a thousand lanterns down to the sea. Not one has come back." },
		{ "ship", "That's a rotten partner you have there. Try me. I return everything." },
	},
	Sparkler = {
		{ "boss", "Mind the water, dear. One drop would be the end of you." },
		{ "ship", "So would a minute. I am following a fuse." },
		{ "boss", "Let it burn. The night will stop, and my lanterns need never reach the sea." },
		{ "boss", "You could stay lit with them. Wouldn't you like that?" },
		{ "ship", "Madam, I would be a lamp." },
	},
}

local after = {
	Firefly = {
		{ "boss", "There they go. I had forgotten how pretty they are when they move." },
		{ "ship", "They're all right. The small one at the back is quite good. Which way did it go?" },
		{ "boss", "Through the market. Do be brave, dear: they have electric bulbs." },
	},
	Shuttle = {
		{ "ship", "Good game! You know, it isn't a serve until you let go of it." },
		{ "boss", "Then that is a thousand to the sea. Your fuse went to the market. Follow the drum." },
	},
	Sparkler = {
		{ "boss", "Do you suppose it hurts them, when they get there?" },
		{ "ship", "I expect they are busy looking at the sea." },
		{ "boss", "I never thought of that. Go by the market, then. And hurry, dear." },
	},
}

return { before = before, after = after }
