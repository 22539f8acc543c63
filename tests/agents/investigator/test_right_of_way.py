import asyncio

from mansard.agents.investigator.deep.right_of_way import RightOfWay

FOR_EVER = 3600


def order_of_calls(places):
    async def run():
        right_of_way, order = RightOfWay(places, FOR_EVER), []

        async def call(lane, number):
            async with right_of_way.of(lane, computes=True):
                order.append(f"{lane}{number}")
                await asyncio.sleep(0)

        for _ in range(2):  # The second round finds every place given back.
            order.clear()
            await asyncio.gather(*(call(lane, number) for number in (1, 2) for lane in "abc"))
        return " ".join(order)

    return asyncio.run(run())


def test_a_lane_keeps_its_place_until_its_calls_are_done():
    assert order_of_calls(places=1) == "a1 a2 b1 b2 c1 c2"
    assert order_of_calls(places=2) == "a1 b1 a2 b2 c1 c2"


def test_a_slow_check_holds_up_neither_a_note_nor_for_long_a_check():
    async def passes(patience, computes):
        lanes = RightOfWay(1, patience)
        async with asyncio.timeout(60), lanes.of("slow", computes=True), lanes.of("other", computes=computes):
            return True

    assert asyncio.run(passes(FOR_EVER, computes=False))
    assert asyncio.run(passes(0.01, computes=True))
