--!strict
-- The way home through the stages, each ship's own ending, and the credits.
local LINE_FRAMES = 240

local WAY_HOME = {
	{ backdrop = "clouds", color = "cyan", words = "The smoke drifts off, and the moon begins to wane." },
	{ backdrop = "bamboo", color = "green", words = "A litter goes over the hill, with a bamboo root on its roof." },
	{ backdrop = "market", color = "red", words = "The stalls fold up. Someone has won a goldfish." },
	{ backdrop = "river", color = "orange", words = "One by one, the lanterns reach the sea." },
}

local ENDINGS: { [string]: { string } } = {
	Firefly = {
		"Then it is dark: properly dark, for the first time all night.",
		"On the bank a child, half asleep on someone's back, points. “Look. There's one left.”",
		"The Firefly is the brightest thing in the whole valley. It hardly dares to blink.",
	},
	Shuttle = {
		"The Shuttle comes down a long way from where it went up, as usual.",
		"In the morning a girl finds it in the reeds, a little scorched, and fetches her bat.",
		"Nothing stays up for ever. That is what makes it a game.",
	},
	Sparkler = {
		"The Sparkler has a few seconds in hand, and spends them on the view.",
		"Its bead swells, trembles, and drops into the river with a very small hiss.",
		"“Oh,” says the child who was holding it. And then: “Can I have another?”",
	},
}

local CREDITS = {
	{ "lotus", "Hasu, Lady of the Shallows" },
	{ "drum", "Dondoko, King of the Stalls" },
	{ "fox", "Sasame, Bride of the Grove" },
	{ "moon", "Mochizuki, Hare of the Full Moon" },
	{ "sun", "Tamaya, the Midnight Sun" },
}

local function say(words: string)
	local shown =
		sprite { text = words, x = 192, y = 270, size = 16, width = 330, font = "italic", opacity = 0, layer = "hud" }
	shown:set({ opacity = 1, y = 264 }, 30, "out")
	wait(LINE_FRAMES - 30)
	shown:remove(25)
	wait(30)
end

local function shells(color: Color, interval: number): Task
	return every(interval, function()
		firework { x = random(50, 334), y = random(50, 190), color = color, radius = random(45, 100) }
	end)
end

-- Has a sprite rise through the field.
local function roll(options: SpriteOptions)
	options.y, options.layer = 520, "bullets"
	local rising = sprite(options)
	rising:set({ y = -80 }, 420, "linear")
	spawn(function()
		wait(420)
		rising:remove()
	end)
end

local function credits()
	for index, entry in CREDITS do
		local side = if index % 2 == 0 then 1 else -1
		roll { figure = `{entry[1]}-portrait`, x = 192 + 110 * side, size = 130 }
		roll { text = entry[2], x = 192 - 60 * side, size = 16, width = 190, font = "italic" }
		wait(90)
	end
	roll { text = "Game, art and music\nThe Tamayoke contributors", x = 192, size = 15, color = "gold" }
	wait(380)
end

return function()
	local run = status()
	rules { canShoot = false, canBomb = false }
	scenery { music = "ending" }
	for index, place in WAY_HOME do
		scenery { backdrop = place.backdrop }
		local display = shells(place.color, 20 + 15 * index)
		say(place.words)
		display:stop()
	end
	local ship = if ENDINGS[run.ship] then run.ship else "Firefly"
	local face = sprite { figure = `{string.lower(ship)}-portrait`, x = 192, y = 150, size = 170, opacity = 0 }
	face:set({ opacity = 1, y = 140 }, 90)
	for _, words in ENDINGS[ship] do
		say(words)
	end
	face:remove(40)
	credits()
	firework { x = 192, y = 130, color = "gold", radius = 170 }
	say(
		if run.continues > 0
			then "Come again next summer, and try it without a continue."
			else "Up at the shrine, somebody wants a word with you."
	)
end
