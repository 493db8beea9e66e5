--!strict
-- The stair's enemies. Each wave returns once its last enemy is in. `side` is 1 or -1.
local festival = require("@pack/lib/festival")

local waves = {}

-- Dawn crows stoop across the field, and leave a string of feathers that sinks toward the ship.
function waves.crows(side: number, count: number)
	for index = 1, count do
		local x, y = 192 - 208 * side, 30 + 22 * (index % 4)
		local crow =
			enemy { x = x, y = y, radius = 16, health = 7, figure = "crow", color = "violet", drops = { point = 1 } }
		festival.fly(crow, 90 - 55 * side, 3.2, -0.55 * side, 110)
		crow:spawn(function()
			wait(10)
			for _ = 1, 14 do
				local sink = motion:wait(24):accelerate(0.03, ranked(1.6, 2.5))
				fire {
					fan(ranked(1, 1, 2, 2), 30),
					aim = true,
					speed = 0.2,
					shape = "petal",
					color = "magenta",
					motion = sink,
				}
				wait(7)
			end
		end)
		wait(20)
	end
end

-- Wishing plaques come down in a row, and let their ribbons hang.
function waves.plaques(shift: number)
	for place = -3, 3 do
		local x = 192 + shift + 52 * place
		local drops: Drops = { point = 1, power = place % 2 }
		enemy(
			{ x = x, y = -20, health = 26, radius = 16, figure = "plaque", color = "lime", drops = drops },
			function(self: Enemy)
				self:move(x, 96 - 5 * place ^ 2, 40)
				wait(36)
				for round = 1, 12 do
					fire {
						fan(ranked(1, 2, 2, 3), 24),
						angle = 90 + 12 * sin(round * 24 + shift * 4),
						speed = ranked(1.3, 1.8),
						shape = "talisman",
						color = "lime",
					}
					wait(11)
				end
				festival.fly(self, -90, 1.5)
			end
		)
	end
	wait(150)
end

-- A shrine bell swings on its rope, and rings at the end of each swing.
function waves.bell(x: number, side: number)
	local drops: Drops = { power = 2, point = 6 }
	enemy(
		{ x = x, y = -30, health = 150, radius = 21, figure = "shrine-bell", color = "gold", drops = drops },
		function(self: Enemy)
			for swing = 1, 6 do
				self:move(x + 44 * side * (-1) ^ swing, 104, 46)
				wait(46)
				sound("graze", { x = x, pitch = -12 })
				fire {
					ring(ranked(18, 24, 30, 36)),
					stack(2, 0.14),
					angle = swing * 31,
					speed = ranked(1.4, 1.9),
					shape = "ring",
					size = 13,
					color = "gold",
				}
			end
			self:move(x, -40, 70)
		end
	)
end

-- A pair of stone foxes pass on either hand, and breathe arches of flame across the stair.
function waves.guardians()
	for side = -1, 1, 2 do
		local drops: Drops = { power = 1, point = 4 }
		local fox = enemy {
			x = 192 - 160 * side,
			y = -25,
			health = 70,
			radius = 21,
			figure = "stone-fox",
			color = "red",
			drops = drops,
		}
		festival.fly(fox, 90, 1.1)
		fox:spawn(function()
			wait(50)
			for breath = 1, 4 do
				for flame = 1, 7 do
					fire {
						fan(ranked(2, 3, 3, 4), 26),
						angle = 90 - side * (58 + 3 * flame - 7 * breath),
						speed = ranked(1.6, 2.2),
						shape = "flame",
						size = 20,
						color = "cyan",
						motion = motion:turn(0.4 * side, 90),
					}
					wait(4)
				end
				wait(22)
			end
		end)
	end
end

-- A gate comes down the field at `x`, with a rope from each post to the wall.
local function gate(x: number, speed: number)
	local half = ranked(42, 32)
	local arch = sprite { figure = "torii", x = x, y = -70, size = 3.6 * half, opacity = 0.85, layer = "backdrop" }
	arch:set({ y = 490 }, 560 / speed, "linear")
	for side = -1, 1, 2 do
		for knot = 0, 36 do
			local across, isTassel = x + side * (half + 10 * knot), knot % 4 == 0
			if math.abs(across - 192) < 198 then
				fire {
					x = across,
					y = -70 + 1.6 * half + 9 * math.abs(sin(22.5 * knot)),
					speed = speed,
					shape = if isTassel then "talisman" else "orb",
					size = if isTassel then 17 else 11,
					color = if isTassel then "white" else "orange",
					margin = 40,
				}
			end
		end
	end
	wait(560 / speed)
	arch:remove()
end

-- The only way up is through every gate. They wind by `swing` to either side, `gap` frames apart.
function waves.gates(count: number, gap: number, swing: number, speed: number)
	for index = 1, count do
		spawn(gate, 192 + swing * sin(index * gap * 0.75), speed)
		wait(gap)
	end
end

-- Padlocks sink down the stair, and spring open when they are shot or get half-way.
function waves.padlocks(count: number)
	for index = 1, count do
		local x, y = 192 + 150 * sin(index * 137), -20
		local lock =
			enemy { x = x, y = y, health = 14, radius = 15, figure = "padlock", color = "pink", drops = { point = 2 } }
		spawn(function()
			while lock:alive() and y < 200 do
				y += 1.3
				lock:move(x, y)
				wait()
			end
			lock:remove()
			fire {
				polygon(4, ranked(4, 5, 7, 8)),
				x = x,
				y = y,
				aim = true,
				angle = 45,
				speed = ranked(1.7, 2.3),
				warmup = 22,
				shape = "crystal",
				color = "pink",
			}
		end)
		wait(28)
	end
end

return waves
