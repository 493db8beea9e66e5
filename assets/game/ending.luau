--!strict
-- The last fireworks, and a few words under them.
local COLORS = { "gold", "red", "cyan", "pink", "violet", "green", "orange" }

local function say(words: string)
	caption(words, 200)
	wait(210)
end

return function()
	scenery { backdrop = "finale", music = "ending" }
	local shells = every(26, function(round: number)
		local color = COLORS[round % #COLORS + 1]
		firework { x = random(50, 334), y = random(50, 190), color = color, radius = random(45, 100) }
	end)
	say("The last shell opens over the mountain.")
	say("One by one, the lanterns drift out to sea.")
	local run = status()
	if run.continues > 0 then
		say("You stumbled, and still saw the night through.")
	elseif run.misses > 0 then
		say("A little singed, you watch the sky go quiet.")
	else
		say("Not one spark has touched you.")
	end
	say("Come again next summer.")
	shells:stop()
end
