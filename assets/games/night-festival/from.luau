--!strict
-- The game from one stage on. Each stage starts afresh, so that seeking can start there too.
local stages: { string } = require("@stages")

return function(number: number)
	if number > #stages then
		require("./ending")()
		return
	end
	require(stages[number])(number)
	proceedTo("./from", number + 1)
end
