--!strict
-- The plain attacks between the grove's cards.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local attacks = {}

-- Rings of short rays, with wavering flames between them.
attacks.glimmer = festival.attack {
	boss = cast.mayoi,
	health = 450,
	seconds = 18,
	attack = function()
		every(ranked(45, 30, 24, 18), function()
			laser {
				ring(ranked(12, 20, 26, 32), 16),
				aim = true,
				speed = ranked(2.6, 3.8),
				width = 10,
				length = 70,
				color = "teal",
			}
			wait(25)
			local waver = motion:wave(30, 80)
			fire {
				ring(ranked(12, 34)),
				angle = random(0, 360),
				speed = 1.6,
				shape = "flame",
				size = 20,
				color = "violet",
				motion = waver,
			}
		end)
	end,
}

-- Three claws rake in from either side, over a spiral of charms.
attacks.claws = festival.attack {
	boss = cast.sasame,
	health = 550,
	seconds = 22,
	attack = function()
		every(ranked(80, 56, 46, 38), function(round: number)
			local x = if round % 2 == 0 then 70 else 314
			laser {
				line(3, ranked(44, 32)),
				x = x,
				y = 50,
				aim = true,
				speed = ranked(3.2, 4.8),
				width = 13,
				color = "red",
			}
		end)
		every(ranked(14, 9, 7, 6), function(round: number)
			fire {
				ring(ranked(5, 9)),
				angle = round * 13.7,
				speed = ranked(1.5, 2.1),
				shape = "talisman",
				color = "white",
			}
		end)
	end,
}

-- Whorls of lasers that straighten as they leave, and aimed needles.
attacks.whorls = festival.attack {
	boss = cast.sasame,
	health = 550,
	seconds = 22,
	attack = function()
		every(ranked(70, 50, 42, 34), function(round: number)
			local way = if round % 2 == 0 then 1 else -1
			laser {
				ring(ranked(9, 14, 18, 22)),
				angle = random(0, 360),
				speed = 3,
				width = 11,
				length = 110,
				color = if way == 1 then "magenta" else "violet",
				motion = motion:turn(4 * way, 42),
			}
			fire { fan(ranked(1, 3, 5, 7), 15), stack(2, 0.4), aim = true, speed = 1.8, shape = "knife", color = "gold" }
		end)
	end,
}

return attacks
