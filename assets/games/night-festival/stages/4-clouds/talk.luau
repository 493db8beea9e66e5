--!strict
-- What Mochizuki and each ship say.
local before = {
	Firefly = {
		{ "ship", "So you're the big lamp. Do you know how hard it is to get noticed with you up?" },
		{ "boss", "Twenty-nine nights I spend filling out, for one like this. And now it need never end." },
		{ "ship", "It isn't even your own light! I make mine myself. With my bottom." },
		{ "boss", "It is on loan, and I wear it better than the owner." },
		{ "ship", "You do know the shell's going to be brighter than both of us?" },
		{ "boss", "I have been trying very hard not to know that. Come here, you speck." },
	},
	Shuttle = {
		{ "boss", "Nothing that is hit this high comes down again. Look at me." },
		{ "ship", "Best lob I ever saw. But you've been at the top of it for hours, and the fuse went that way." },
		{ "boss", "Let it. If the night stays, I stay full. No more wasting away in public." },
		{ "ship", "Next to that shell? You'll be second seed for ever." },
		{ "boss", "I have a mallet, and you are very nearly a dumpling." },
		{ "ship", "Unusual racket, but I'll allow it. Your serve." },
	},
	Sparkler = {
		{ "boss", "Poor thing, you are half gone already. Stay with me, and nothing need ever wane." },
		{ "ship", "The second half is my best." },
		{ "boss", "Easy to say, once. I do it every month, with everybody watching." },
		{ "ship", "And every month they look up to see if you're back. Who looks for what is always there?" },
		{ "boss", "They will look. I shall make quite sure of it." },
	},
}

local after = {
	Firefly = {
		{ "boss", "There, you have chipped me. I shall be a nail paring in a fortnight." },
		{ "ship", "I go out between blinks, you know. It's the only reason anyone sees me come on." },
		{ "boss", "Hm. Follow the smoke, speck. If I must be outshone, I would rather it were by you." },
	},
	Shuttle = {
		{ "boss", "Beaten, and a quarter gone. I suppose it is all downhill from here." },
		{ "ship", "Coming down is how you get hit back up. Rematch next month?" },
		{ "boss", "The fifteenth. Now go and knock that vulgar thing out of my sky." },
	},
	Sparkler = {
		{ "boss", "Does it frighten you? The dark part?" },
		{ "ship", "I haven't had it yet. You've had thousands. How is it?" },
		{ "boss", "Restful, as a matter of fact. Go on up. I shall light the way while I last." },
	},
}

return { before = before, after = after }
