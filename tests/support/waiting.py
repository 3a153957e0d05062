"""Waiting on work that goes on behind a screen."""

import asyncio


async def until(condition, every=0.05, seconds=60):
    async with asyncio.timeout(seconds):
        while not condition():
            await asyncio.sleep(every)
