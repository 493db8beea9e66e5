--!strict
-- The way home through the stages, with the last fireworks and a few words under them.
local LINE_FRAMES = 210

local WAY_HOME = {
	{ backdrop = "clouds", color = "cyan", words = "The smoke drifts off, and gives the moon its sky back." },
	{ backdrop = "bamboo", color = "green", words = "In the grove, the foxes blow out their lamps." },
	{ backdrop = "market", color = "red", words = "The stalls fold up. Someone has won a goldfish." },
	{ backdrop = "river", color = "orange", words = "One by one, the lanterns drift out to sea." },
}

-- Shows a line, under a shell of `color` every `interval` frames.
local function say(words: string, color: Color, interval: number)
	caption(words, LINE_FRAMES - 10)
	during(LINE_FRAMES, function()
		every(interval, function()
			firework { x = random(50, 334), y = random(50, 190), color = color, radius = random(45, 100) }
		end)
	end)
end

local function verdict(): string
	local run = status()
	if run.continues > 0 then
		return "You stumbled, and still saw the night through."
	elseif run.misses > 0 then
		return "A little singed, you watch the sky go quiet."
	end
	return "Not one spark has touched you."
end

return function()
	scenery { backdrop = "finale", music = "ending" }
	say("The last shell opens, and the whole valley cheers.", "gold", 14)
	for index, place in WAY_HOME do
		scenery { backdrop = place.backdrop }
		say(place.words, place.color, 20 + 10 * index)
	end
	say(verdict(), "pink", 70)
	firework { x = 192, y = 130, color = "gold", radius = 170 }
	caption("Come again next summer.", LINE_FRAMES)
	wait(LINE_FRAMES)
end
