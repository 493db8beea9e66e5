--!strict
-- A crown of stars droops into hanging strands, which the wind then takes: pick a gap, and drift with it.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local CLIMB, SPAN = 70, 250

local function crown(wind: number, color: string)
	local lane = ranked(72, 54, 47, 41)
	local hang =
		motion:wait(45):gravity(0.012 * wind, 0, ranked(0.45, 0.6, 0.7, 0.8)):wait(45):look({ color = "red" }):expire(
			30
		)
	local glitter =
		motion
			:wait(3)
			:fire { speed = 0, angle = 90, aim = false, shape = "pellet", color = color, warmup = 20, motion = hang }
	-- One strand always comes down where the player stands.
	local underfoot = player() - 192
	for across = (underfoot + SPAN) % lane - SPAN, SPAN, lane do
		local rise = -40 - 0.45 * math.sqrt(SPAN * SPAN - across * across)
		local speed = 2 * math.sqrt(across * across + rise * rise) / CLIMB
		fire {
			angle = atan2(rise, across),
			speed = speed,
			shape = "star",
			color = "white",
			margin = 70,
			motion = motion:gravity(0, 0.04, 2.7):accelerate(speed / CLIMB, 0):loop(glitter),
		}
	end
end

local function attack(_: Enemy)
	every(ranked(180, 160, 150, 145), function(round: number)
		firework { color = "gold", radius = 110 }
		-- The wind blows toward the middle, so that it pins nobody to a wall.
		crown(if player() < 192 then 1 else -1, if round % 2 == 0 then "orange" else "gold")
	end)
	wait(60)
	every(ranked(44, 28, 23, 19), function()
		fire { ring(ranked(17, 25, 29, 33)), aim = true, speed = ranked(2, 2.7), size = 15, color = "blue" }
	end)
end

return festival.card {
	title = "Second Shell: Willow in the Wind",
	boss = cast.tamaya,
	health = 1100,
	seconds = 40,
	attack = attack,
}
