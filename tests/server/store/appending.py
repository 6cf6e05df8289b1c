"""One append at a time, where the server sends batches."""


async def append_to(store, append):
    (fault,) = await store.append_all([append])
    if fault:
        raise fault
