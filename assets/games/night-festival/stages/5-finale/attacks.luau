--!strict
-- The plain attacks between the finale's cards.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local attacks = {}

-- Saturn shells: a round planet inside a flat ring, which lies one way and then the other.
attacks.saturns = festival.attack {
	boss = cast.tamaya,
	health = 500,
	seconds = 18,
	attack = function()
		every(ranked(60, 40, 32, 26), function(round: number)
			local flat, speed = round % 2 == 0, ranked(2.4, 3.2)
			fire {
				ring(ranked(26, 60)),
				angle = random(0, 360),
				speed = speed,
				scaleX = if flat then 1 else 0.45,
				scaleY = if flat then 0.45 else 1,
				shape = "star",
				size = 15,
				color = if flat then "gold" else "cyan",
			}
			fire { ring(ranked(10, 24)), aim = true, speed = 0.55 * speed, color = "red" }
		end)
	end,
}

-- Bees: short lasers that corkscrew out of the shell, then dart off.
attacks.bees = festival.attack {
	boss = cast.tamaya,
	health = 500,
	seconds = 18,
	attack = function()
		every(ranked(12, 8, 6, 5), function(round: number)
			local way = if round % 2 == 0 then 1 else -1
			laser {
				ring(ranked(3, 4)),
				angle = round * 37,
				speed = ranked(2.4, 3.2),
				width = 9,
				length = 55,
				color = if way == 1 then "yellow" else "lime",
				motion = motion:wait(22):turn(12 * way, 30):scatter(70):wait(20):turn(-12 * way, 30),
			}
		end)
		every(80, function()
			fire { fan(ranked(1, 7), 12), aim = true, speed = 2.2, shape = "flame", color = "magenta" }
		end)
	end,
}

return attacks
