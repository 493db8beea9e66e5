--!strict
-- Spokes of light sweep one way and then the other: walk with your wedge, through the moths that they draw.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local WARNING, SWEEP = 55, 110

local function attack(_: Enemy)
	local spokes = math.round(ranked(3, 7, 9, 14))
	every(WARNING + SWEEP - 15, function(round: number)
		local way = if round % 2 == 0 then 1 else -1
		-- They sweep toward the middle of the field, so that no wedge closes on a corner.
		local x = player()
		if math.abs(x - 192) > 50 then
			way = math.sign(x - 192)
		end
		beam {
			ring(spokes, 14),
			aim = true,
			angle = -way * 90 / spokes,
			width = 13,
			warn = WARNING,
			hold = SWEEP - 20,
			sweep = way * ranked(0.14, 0.15, 0.18, 0.32),
			color = if way == 1 then "gold" else "violet",
		}
	end)
	every(ranked(85, 46, 28, 18), function(round: number)
		local way = if round % 2 == 0 then 1 else -1
		fire {
			ring(ranked(10, 17, 26, 35)),
			angle = random(0, 360),
			speed = 2.6,
			shape = "butterfly",
			size = 21,
			color = if way == 1 then "pink" else "cyan",
			motion = motion:accelerate(0.04, ranked(1.2, 1.7)):turn(1.3 * way, 60),
		}
	end)
end

return festival.card {
	title = "Stray Sign: Lamp That Looks for You",
	boss = cast.mayoi,
	health = 1000,
	seconds = 35,
	drops = { power = 6, point = 12 },
	attack = attack,
}
