--!strict
-- The plain attacks between the river's cards.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local attacks = {}

-- Squares and their aimed corners, like the frame of a paper lantern.
attacks.paperFrames = festival.attack {
	boss = cast.bonbori,
	health = 350,
	seconds = 18,
	attack = function()
		every(ranked(70, 52, 42, 34), function(round: number)
			fire {
				polygon(4, ranked(5, 8, 11, 14)),
				aim = true,
				angle = 45 * (round - 1),
				speed = ranked(1.8, 2.8),
				warmup = 5,
				shape = "talisman",
				color = if round % 2 == 0 then "red" else "gold",
			}
		end)
	end,
}

-- Round leaves, which hold their shape as they float out.
attacks.lilyPads = festival.attack {
	boss = cast.hasu,
	health = 450,
	seconds = 22,
	attack = function(hasu: Enemy)
		every(ranked(80, 62, 50, 42), function(round: number)
			local pads, toward = math.round(ranked(5, 7, 9, 11)), angleToPlayer()
			for pad = 1, pads do
				local sail = motion:brake(20):face(toward + 360 * (pad + round / 2) / pads):ease(ranked(1.5, 2.5), 25)
				fire {
					ring(9),
					speed = 1.7,
					size = 12,
					color = if round % 2 == 0 then "green" else "teal",
					motion = sail,
				}
			end
			if round % 3 == 0 then
				hasu:move(random(140, 244), random(95, 125), 40)
			end
		end)
	end,
}

-- Two eddies that turn against each other.
attacks.eddies = festival.attack {
	boss = cast.hasu,
	health = 500,
	seconds = 22,
	attack = function()
		every(ranked(16, 11, 8, 7), function(round: number)
			for _, side in { -1, 1 } do
				fire {
					ring(ranked(3, 5, 6, 7)),
					x = 192 + 70 * side,
					angle = 90 + side * round * 11,
					speed = ranked(1.5, 2.3),
					shape = "crystal",
					color = if side == 1 then "blue" else "cyan",
				}
			end
		end)
		every(100, function()
			fire { stack(ranked(1, 5), 0.3), aim = true, speed = 1.8, shape = "butterfly", color = "pink" }
		end)
	end,
}

return attacks
