--!strict
-- The familiars go wherever the boss does, and armour it until the last of them is shot down.
setup { title = "Familiars" }

local queen = boss { name = "The Queen", color = "violet", phases = 1 }

local function familiar(angle: number): Enemy
	local x, y = queen:position()
	assert(x and y, "it has gone")
	return enemy({ color = "teal", health = 90, drops = { point = 3 } }, function(self: Enemy)
		self:follow(queen)
		self:move(x + 84 * cos(angle), y + 60 * sin(angle), 40)
		wait(40)
		every(50, function(round: number)
			fire {
				fan(ranked(2, 5), 20),
				angle = angle + 50 * sin(round * 50),
				speed = 1.5,
				shape = "rice",
				color = "teal",
			}
		end)
	end)
end

phase(queen, { name = "Retinue", health = 1200 }, function()
	every(70, function()
		fire { ring(ranked(11, 25)), aim = true, speed = 1.8, color = "violet" }
	end)
	every(160, function(round: number)
		queen:move(192 + 70 * sin(round * 125), 112, 100)
	end)
	while true do
		queen:set { damageRate = 0.1 }
		local shield = sprite { figure = "wave", size = 0, color = "teal", glow = 1 }
		shield:follow(queen)
		shield:set({ size = 110 }, 30, "out")
		for index = 0, 5 do
			familiar(index * 36)
		end
		repeat
			wait()
		until enemyCount() == 1
		shield:remove(20)
		queen:set { damageRate = 1 }
		wait(300)
	end
end)
queen:defeat()
