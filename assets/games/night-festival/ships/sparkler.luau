--!strict
-- Its laser passes through all that is ahead. Focus trades width for strength.

-- The laser's width, and its damage a second while focused, at each level of power.
local WIDTHS, DAMAGES = { 18, 26, 34, 42 }, { 40, 52, 64, 76 }
local FOCUSED_WIDTH, LOOSE_DAMAGE = 0.45, 0.88
-- It starts at the bead, and is drawn long enough to leave the field from anywhere.
local TIP, LENGTH = 12, 460

local function shine()
	local x, y = player()
	local ray = sprite { figure = "sparkler-ray", x = x, y = y - TIP - LENGTH / 2, width = 0, height = LENGTH }
	local flame = sprite { figure = "sparkler-flame", x = x, y = y - TIP, size = 0 }
	ray:follow("player")
	flame:follow("player")
	local width, heat = 0, 0
	every(1, function()
		local now = status()
		local level, isFocused, isLit = math.floor(now.power), button("focus"), now.canShoot and button("shot")
		local goal = if isLit then WIDTHS[level] * (if isFocused then FOCUSED_WIDTH else 1) else 0
		width += (goal - width) * 0.3
		heat *= 0.8
		if isLit then
			x, y = player()
			local amount = DAMAGES[level] / 60 * (if isFocused then 1 else LOOSE_DAMAGE)
			local reach = math.max(y - TIP, 0) / 2
			if damage { x = x, y = reach, radiusX = width / 2, radiusY = reach, amount = amount } > 0 then
				heat = 1
			end
		end
		ray:set { width = width, opacity = math.min(width / 6, 1) * (0.75 + 0.25 * heat) }
		flame:set { size = math.min(width * 6, 36 + 10 * heat) }
	end)
end

-- A spark flies out from (x, y), and forks where it lands.
local function spark(x: number, y: number, angle: number, distance: number)
	local toX, toY = x + distance * cos(angle), y + distance * sin(angle)
	local trail = sprite { figure = "sparkler-trail", x = x, y = y, width = 0, height = 7, angle = angle }
	trail:set({ x = (x + toX) / 2, y = (y + toY) / 2, width = distance }, 6, "out")
	wait(6)
	trail:remove(16)
	local fork = sprite { figure = "sparkler-fork", x = toX, y = toY, size = 20, angle = angle, glow = 1 }
	fork:set({ size = 50 + distance / 4 }, 14, "out")
	fork:remove(28)
end

-- The last great spray: it grows until it fills the field, and then the bead drops.
local function bomb(at: Event)
	local x, y = at.x, at.y
	local halo = sprite { figure = "wave", x = x, y = y, size = 0, color = "orange", opacity = 0.6, glow = 1 }
	halo:follow("player")
	view { shake = 3 }
	for step = 1, 36 do
		x, y = player()
		local radius = 70 + 8 * step
		halo:set({ size = 2 * radius }, 3, "linear")
		erase { x = x, y = y, radius = radius }
		damage { x = x, y = y, radius = radius, amount = 3.5 }
		for index = 1, 4 do
			-- The golden angle spreads them evenly, and leaves the pattern's random numbers alone.
			spawn(spark, x, y, (4 * step + index) * 137.5, radius * (0.2 + 0.19 * index))
		end
		sound("graze", { x = x, pitch = step % 5 * 2 - 8 })
		wait(3)
	end
	halo:remove(20)
	view({ shake = 0 }, 20)
	local bead = sprite { figure = "haze", x = x, y = y, size = 28, color = "orange", glow = 1 }
	bead:set({ y = y + 60, size = 8 }, 40, "in")
	bead:remove(40)
end

-- Light embers run up the laser, because only a shot sounds, sparks and scores where it strikes.
local guns: { GunOptions } = {}
for _, side in { -1, 1 } do
	local gun: GunOptions = { x = 5 * side, y = -8, focusX = 2 * side, shape = "ember-shot", speed = 20, damage = 0.2 }
	table.insert(guns, gun)
end

ship {
	name = "Sparkler",
	summary = "A laser that pierces, and narrows to burn hotter. Its bomb is one last great spray of sparks.",
	hull = "sparkler",
	pace = 0.95,
	bomb = bomb,
	guns = guns,
	task = shine,
}
