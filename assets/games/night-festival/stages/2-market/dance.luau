--!strict
-- Chains of dancers wheel about the drum: circle with them, hop each beat's ring, and turn when the drum calls.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local VERSE, TURNING = 660, 90
local BEAT = 30

local function attack(_: Enemy)
	local chains, pace = math.round(ranked(4, 5, 5, 6)), ranked(0.32, 0.42, 0.5, 0.56)
	local angle = angleToPlayer() + 180 / chains
	every(3, function(round: number)
		local age = round * 3
		local verse, within = age // VERSE, age % VERSE
		local way = if verse % 2 == 0 then 1 else -1
		angle += 3 * way * pace * math.min(1, within / TURNING, (VERSE - within) / TURNING)
		fire {
			ring(chains),
			angle = angle,
			-- Slower where they turn faster, or the gaps between dancers would open.
			speed = ranked(2.6, 2.6, 1.9, 1.7),
			-- With the usual flash there would be a harmless hollow beside the drum.
			warmup = 3,
			shape = "talisman",
			size = 18,
			color = if round % 6 < 2 then "white" elseif way == 1 then "red" else "blue",
		}
	end)
	spawn(function()
		wait(VERSE - TURNING)
		every(VERSE, function()
			caption("And turn!", TURNING)
		end)
	end)
	wait(120)
	every(BEAT * ranked(4, 3, 2.5, 2), function(round: number)
		local ways = math.round(ranked(10, 17, 21, 25))
		local boom = motion:ease(ranked(0.8, 1.2), 25)
		fire { ring(ways), aim = true, angle = 180 / ways * round, speed = 3, color = "gold", motion = boom }
	end)
end

return festival.card {
	title = "Last Dance: Round the Drum Tower",
	boss = cast.dondoko,
	seconds = 27,
	survival = true,
	y = 224,
	attack = attack,
}
