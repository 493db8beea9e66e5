--!strict
-- The whole game: each stage of game.toml in turn.
local kit = require("@game/kit")
local stages: { string } = require("@stages")

return function(next: number?)
	if not next then
		kit.setup("mine", 1, 3)
	end
	local number = next or 1
	require(stages[number])(number)
	if number < #stages then
		proceedTo("./main", number + 1)
	end
end
