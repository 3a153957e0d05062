"""Waiting on work that goes on behind a screen."""

import asyncio


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.005)
