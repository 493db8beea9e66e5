--!strict
-- Spinning flippers fling strings of balls off the walls: follow each string's curve, and cross where it thins.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local FLIPPERS = {
	{ x = 62, y = 120, spin = 1, color = "gold" },
	{ x = 322, y = 120, spin = -1, color = "gold" },
	{ x = 132, y = 200, spin = -1, color = "magenta" },
	{ x = 252, y = 200, spin = 1, color = "magenta" },
}
local HEIGHT = 84

local function attack(_: Enemy)
	local rolling = motion:bounce(2, { "paddles", "left", "right", "top" })
	for _, flipper in FLIPPERS do
		local bar = paddle { x = flipper.x, y = flipper.y, length = 62 }
		every(1, function(age: number)
			bar:face(flipper.spin * age * 0.71)
		end)
		local toward = atan2(flipper.y - HEIGHT, flipper.x - 192)
		every(ranked(46, 6, 4, 3), function()
			fire { angle = toward, speed = ranked(1.2, 2, 2.2, 2.6), size = 14, color = flipper.color, motion = rolling }
		end)
	end
	wait(120)
	every(ranked(380, 120, 85, 75), function()
		fire {
			fan(ranked(1, 3, 3, 5), 32),
			aim = true,
			speed = ranked(1.1, 1.7, 1.7, 1.7),
			shape = "bubble",
			size = 40,
			color = "cyan",
			motion = motion:bounce(1, { "left", "right" }),
		}
	end)
end

return festival.card {
	title = "Third Stall: Penny Pinball",
	boss = cast.dondoko,
	health = 1000,
	seconds = 40,
	y = HEIGHT,
	attack = attack,
}
