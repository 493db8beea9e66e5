--!strict
-- The market's enemies, one wave for each kind of stall. Each returns once its last enemy is in. `side` is 1 or -1.
local festival = require("@pack/lib/festival")

local waves = {}

local DYES = { "red", "yellow", "magenta", "cyan" }
local OFF_WALLS = motion:bounce(1, { "left", "right" })

-- One in every `period` of a file leaves power, and the rest points.
local function prize(index: number, period: number): Drops
	return if index % period == 0 then { power = 1 } else { point = 1 }
end

-- Masks swoop in from a corner, and each blows a string of embers.
function waves.masks(side: number)
	for index = 1, 8 do
		local options: EnemyOptions =
			{ x = 192 - 150 * side, y = -20, health = 7, figure = "jester-mask", drops = prize(index, 4) }
		enemy(options, function(mask: Enemy)
			festival.fly(mask, 90 - 10 * side, 2.8, -1.5 * side, 75)
			wait(22 + 5 * index)
			fire {
				fan(ranked(1, 3, 3, 5), 34),
				stack(ranked(3, 4, 6, 6), 0.17),
				aim = true,
				speed = ranked(1.3, 2),
				shape = "flame",
				size = 20,
				color = if side == 1 then "orange" else "pink",
			}
		end)
		wait(15)
	end
end

-- Water balloons bounce on their elastic, and splash at the bottom of each bounce.
function waves.balloons()
	for index, x in { 192, 122, 262, 52, 332 } do
		local color = DYES[index % #DYES + 1]
		local options: EnemyOptions = {
			x = x,
			y = -20,
			health = 34,
			radius = 16,
			figure = "water-balloon",
			color = color,
			drops = { power = 1, point = 1 },
		}
		enemy(options, function(balloon: Enemy)
			local elastic = sprite { figure = "block", x = x, y = -135, width = 1, height = 200, opacity = 0.35 }
			elastic:follow(balloon)
			for bounce = 1, 3 do
				balloon:move(x, 165, 36)
				wait(36)
				local splash = motion:ease(ranked(1, 1.6), 30)
				fire { ring(ranked(8, 16, 22, 28)), aim = true, speed = 3, size = 13, color = color, motion = splash }
				balloon:move(x, if bounce < 3 then 40 else -40, 50)
				wait(50)
			end
		end)
		wait(36)
	end
end

-- Moths string bunting from side to side. It sinks as one zigzag, which a fuse can climb.
function waves.bunting(side: number)
	for row = 1, 4 do
		local way = if row % 2 == 0 then -side else side
		local options: EnemyOptions =
			{ x = 192 - 205 * way, y = 50, health = 45, figure = "moth", color = "gold", drops = { point = 3 } }
		enemy(options, function(moth: Enemy)
			festival.fly(moth, 90 - 74 * way, 5, -0.4 * way)
			every(ranked(9, 6, 5, 4), function(flag: number)
				fire {
					stack(ranked(1, 1, 2, 2), 0.12),
					speed = 1.05,
					shape = "arrow",
					color = DYES[flag % #DYES + 1],
					motion = motion:wave(ranked(6, 24), 120),
				}
			end)
		end)
		wait(76)
	end
end

-- A lucky cat throws strings of coins, which arch over and rain down.
function waves.cat(x: number)
	local options: EnemyOptions = {
		x = x,
		y = -28,
		health = 130,
		radius = 22,
		figure = "lucky-cat",
		color = "gold",
		drops = { power = 2, point = 5 },
	}
	enemy(options, function(cat: Enemy)
		local tossed = motion:gravity(0, 0.035, ranked(2.6, 3.2)):bounce(1, { "left", "right" })
		cat:move(x, 115, 45)
		wait(40)
		for toss = 1, ranked(10, 20, 30, 40) do
			fire {
				fan(ranked(2, 3, 4, 5), 34),
				angle = -90 + 32 * sin(toss * ranked(30, 11)),
				speed = 1.5,
				shape = "gold-coin",
				size = 17,
				hitbox = 3,
				spin = 5,
				color = "gold",
				margin = 80,
				motion = tossed,
			}
			wait(ranked(24, 12, 8, 6))
		end
		cat:move(x, -40, 60)
	end)
end

-- Balloons drift down the pool. Their ripples spread, and then drift with them as linked hoops.
function waves.floats()
	for index = 1, 12 do
		local color = DYES[index % #DYES + 1]
		local x = 192 + 150 * sin(index * 137)
		local options: EnemyOptions = {
			x = x,
			y = -20,
			health = 14,
			radius = 16,
			figure = "water-balloon",
			color = color,
			drops = prize(index, 6),
		}
		enemy(options, function(balloon: Enemy)
			festival.fly(balloon, 90, 1.5)
			wait(25)
			for _ = 1, 2 do
				local ripple = motion:ease(0.25, 40):face(90):accelerate(0.02, ranked(1.1, 1.6))
				fire {
					ring(ranked(6, 10, 14, 18)),
					speed = ranked(2.6, 3.2),
					shape = "ring",
					size = 13,
					color = color,
					motion = ripple,
				}
				wait(60)
			end
		end)
		wait(34)
	end
end

-- A school of goldfish snakes down the field, and blows bubbles that rebound from the walls.
function waves.school(side: number)
	for index = 1, 10 do
		local options: EnemyOptions =
			{ x = 192 - 210 * side, y = 40, health = 6, figure = "goldfish", color = "red", drops = prize(index, 5) }
		enemy(options, function(fish: Enemy)
			local crossing = festival.fly(fish, 90 - 84 * side, 2.6)
			wait(25 + 7 * index)
			fire {
				fan(ranked(3, 5, 7, 9), ranked(42, 28, 20, 16)),
				aim = true,
				speed = ranked(1.6, 2.5),
				shape = "ring",
				color = "yellow",
				motion = OFF_WALLS,
			}
			wait(100 - 7 * index)
			crossing:stop()
			festival.fly(fish, 90 - 84 * side, 2.6, 3 * side, 60)
		end)
		wait(14)
	end
end

-- Daruma slide along a shelf. Their corks pop out, stop, and then take aim.
function waves.shelf(side: number, y: number)
	local cork = motion:brake(25):wait(20):look({ color = "red" }):aim():accelerate(0.1, ranked(2.4, 4))
	local plank =
		sprite { figure = "block", x = 192, y = y + 18, width = 0, height = 4, color = "#6b5a48", layer = "backdrop" }
	plank:set({ width = 384 }, 30)
	for index = 1, 8 do
		local options: EnemyOptions =
			{ x = 192 - 210 * side, y = y, health = 10, figure = "daruma", color = "red", drops = prize(index, 8) }
		enemy(options, function(target: Enemy)
			festival.fly(target, 90 - 90 * side, 1.8)
			wait(30)
			for _ = 1, ranked(1, 2, 3, 3) do
				fire { ring(ranked(3, 5, 6, 8)), speed = 2.6, shape = "kunai", color = "white", motion = cork }
				wait(60)
			end
		end)
		wait(24)
	end
	spawn(function()
		wait(200)
		plank:remove(30)
	end)
end

-- Moths drop crackers, which split and split again.
function waves.crackers(side: number)
	local sparks =
		motion:brake(22):split { fan(ranked(2, 3, 4, 5), 30), speed = ranked(1.3, 2), shape = "rice", color = "orange" }
	local cracker =
		motion
			:brake(35)
			:split { ring(ranked(4, 6, 7, 8)), aim = true, speed = 3, shape = "star", color = "yellow", motion = sparks }
	for place = -2, 2 do
		local x = 192 + 70 * place * side
		enemy(
			{ x = x, y = -20, health = 18, figure = "moth", color = "pink", drops = { point = 2 } },
			function(moth: Enemy)
				moth:move(x, 70, 40)
				wait(36)
				fire { speed = 3.5, shape = "star", size = 30, color = "red", motion = cracker }
				wait(70)
				festival.fly(moth, -90 + 40 * side, 1.6)
			end
		)
		wait(34)
	end
end

-- Two kites bat a rally between their paddles, and every ball drifts a little lower until it drops out.
function waves.rally()
	for _, side in { -1, 1 } do
		local x = 192 + 125 * side
		local bat = paddle { x = x + 30 * side, y = 150, angle = 90, length = 190 }
		local drops: Drops = { power = 2, point = 6 }
		local options: EnemyOptions =
			{ x = x, y = -25, health = 150, radius = 20, figure = "kite", color = "teal", drops = drops }
		local kite = enemy(options, function(it: Enemy)
			it:move(x, 70, 50)
			wait(50)
			for round = 1, ranked(14, 28, 40, 56) do
				fire {
					angle = 90 + side * (48 + 24 * sin(round * ranked(50, 13))),
					speed = ranked(2, 2.8),
					color = if side == 1 then "lime" else "magenta",
					motion = motion:bounce(2, { "paddles", "left", "right" }),
				}
				wait(ranked(20, 10, 7, 5))
			end
			it:move(x, -40, 70)
		end)
		spawn(function()
			while kite:alive() do
				wait(5)
			end
			bat:remove()
		end)
	end
end

return waves
