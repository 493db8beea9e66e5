--!strict
-- The plain attacks between the sky's cards.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local attacks = {}

-- Pairs of waving lasers plait themselves into chains, with charms between the chains.
attacks.plaits = festival.attack {
	boss = cast.mochizuki,
	health = 650,
	seconds = 20,
	attack = function()
		every(ranked(76, 54, 42, 34), function()
			local toward = angleToPlayer()
			for _, way in { -1, 1 } do
				laser {
					ring(ranked(4, 6, 7, 9)),
					angle = toward,
					speed = ranked(2.2, 3),
					width = 9,
					length = 170,
					color = if way == 1 then "cyan" else "violet",
					motion = motion:wave(34 * way, 54),
				}
			end
			wait(30)
			fire { ring(ranked(12, 34)), angle = random(0, 360), speed = 1.7, shape = "talisman", color = "gold" }
		end)
	end,
}

-- Rings go into orbit about the moon, and are slung out of it.
attacks.slings = festival.attack {
	boss = cast.mochizuki,
	health = 650,
	seconds = 20,
	attack = function()
		every(ranked(52, 36, 28, 22), function(round: number)
			local way = if round % 2 == 0 then 1 else -1
			fire {
				ring(ranked(7, 10, 12, 13)),
				fan(3, 5),
				angle = random(0, 360),
				speed = 3.6,
				shape = "kunai",
				color = if way == 1 then "gold" else "blue",
				motion = motion:orbit(2.4 * way):brake(40):wait(20):orbit(0):rotate(65 * way):speed(ranked(1.5, 2.3)),
			}
		end)
		every(90, function()
			fire { aim = true, speed = 2.2, shape = "bubble", size = 44, color = "white" }
		end)
	end,
}

return attacks
