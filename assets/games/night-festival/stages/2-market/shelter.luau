--!strict
-- Crossing rain bounces off a parasol of paddles: stand close beneath it, and follow as it strolls.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local HEIGHT = 165

local function attack(janome: Enemy)
	local rib = ranked(56, 50, 46, 42)
	local canopy: { { bar: Paddle, x: number, y: number } } = {}
	for _, tilt in { -36, -12, 12, 36 } do
		local radius = rib * 2.3
		local x, y = radius * sin(tilt), radius * (1 - cos(tilt)) - 52
		local bar = paddle { x = 192 + x, y = HEIGHT + y, angle = tilt, length = rib + 3 }
		table.insert(canopy, { bar = bar, x = x, y = y })
	end
	every(1, function(age: number)
		local x = 192 + 95 * sin(math.max(0, age - 150) * ranked(0.4, 0.55, 0.65, 0.75))
		janome:move(x, HEIGHT)
		for _, part in canopy do
			part.bar:place(x + part.x, HEIGHT + part.y)
		end
	end)

	local splash = motion:bounce(2, { "paddles" })
	local gap = ranked(130, 46, 35, 28)
	every(ranked(36, 8, 5, 3), function(round: number)
		local side = if round % 2 == 0 then 1 else -1
		for x = -130 + random(0, gap), 384, gap do
			fire {
				x = 192 + side * (x - 192),
				y = -8,
				angle = 90 - 15 * side,
				speed = ranked(1.6, 2.7, 3.2, 3.5),
				shape = "crystal",
				color = if side == 1 then "blue" else "cyan",
				margin = if x < 0 then 140 else 16,
				motion = splash,
			}
		end
	end)

	wait(150)
	every(ranked(260, 90, 62, 44), function()
		fire { ring(ranked(5, 9, 15, 21)), aim = true, speed = 1.1, shape = "heart", size = 19, color = "pink" }
	end)
end

return festival.card {
	title = "Shower Sign: Room for Two",
	boss = cast.janome,
	health = 950,
	seconds = 35,
	y = HEIGHT,
	drops = { power = 6, point = 10 },
	attack = attack,
}
