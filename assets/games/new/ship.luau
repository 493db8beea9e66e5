--!strict
-- The submarine: its torpedoes, its bomb, and the sonar that it scores with.
local guns: { GunOptions } = {}
for level = 1, 4 do
	for _, side in { -1, 1 } do
		local tilt, damage = side * 4 * (level - 1), if level == 1 then 3.2 else 0.8
		local gun: GunOptions =
			{ from = level, x = side * 4 * level, tilt = tilt, focusTilt = 0, every = 2, damage = damage }
		table.insert(guns, gun)
	end
end

local function depthCharge(x: number, y: number, toX: number, toY: number)
	local mine = sprite { figure = "mine", x = x, y = y, size = 24 }
	mine:set({ x = toX, y = toY, angle = 200 }, 18, "out")
	wait(18)
	mine:remove()
	sprite({ figure = "blast", x = toX, y = toY, size = 144, layer = "bullets" }):remove(60)
	sound("boom", { x = toX, pitch = random(-3, 3) })
	erase { x = toX, y = toY, radius = 80 }
	damage { x = toX, y = toY, radius = 80, amount = 40 }
	view { shake = 4 }
	view({ shake = 0 }, 15)
end

-- The captain cuts in, and charges burst in a zigzag up the field.
local function bomb(at: Event)
	erase { x = at.x, y = at.y, radius = 70 }
	local face = sprite { figure = "captain", x = -80, y = 340, size = 160, opacity = 0.8, layer = "backdrop" }
	face:set({ x = 80 }, 15, "out")
	for step = 1, 6 do
		spawn(depthCharge, at.x, at.y, at.x + (step % 2 - 0.5) * 20 * step, at.y - 52 * step + 20)
		wait(8)
	end
	face:remove(20)
end

-- Grazes and kills charge the sonar. A ping turns the bullets near by into pearls, and enough of them raise the
-- multiplier, which a miss takes away.
local function sonar()
	local charge, multiplier = 0, 1
	sprite { figure = "block", x = 8, y = 438, width = 84, height = 8, align = "left", color = "#04121a", layer = "hud" }
	local bar = sprite { figure = "block", x = 10, y = 438, width = 0, height = 4, align = "left", layer = "hud" }
	local label = sprite { text = "", x = 8, y = 426, size = 10, font = "mono", align = "left", layer = "hud" }

	local function set(newCharge: number, newMultiplier: number)
		if charge < 1 and newCharge >= 1 then
			sound("chime")
		end
		charge, multiplier = math.min(newCharge, 1), math.min(newMultiplier, 9)
		local color = if charge == 1 then "gold" else "teal"
		bar:set({ width = 80 * charge, color = color }, 8)
		label:set { text = `{if charge == 1 then "PING!" else "SONAR"} x{multiplier}`, color = color }
		meter("Sonar", { fill = charge, text = `x{multiplier}` })
		rules { pointScore = 1000 * multiplier, leastPointScore = 1000 * multiplier, defeatScore = 20 * multiplier }
	end
	local function ping()
		local x, y = player()
		local wave = sprite { figure = "wave", x = x, y = y, size = 0, color = "teal", glow = 1 }
		wave:set({ size = 260 }, 12, "out")
		wave:remove(30)
		sound("ping")
		local caught = bullets { x = x, y = y, radius = 120, sturdy = false }
		local xs, ys = caught:positions()
		for index = 1, math.min(#xs, 100) do
			dropItems { x = xs[index], y = ys[index], point = 1 }
		end
		set(0, multiplier + caught:erase() // 15)
		collectItems()
	end

	set(0, 1)
	on("graze", function()
		set(charge + 0.04, multiplier)
	end)
	on("defeat", function()
		set(charge + 0.04, multiplier)
	end)
	on("miss", function()
		set(charge, 1)
	end)
	every(1, function()
		local _, pressed = button("special")
		if pressed and charge == 1 then
			ping()
		end
	end)
end

local summary = "Graze and shoot to charge the sonar, then ping with Special in a crowd of bullets."
ship { name = "Minnow", summary = summary, guns = guns, bomb = bomb, task = sonar }
