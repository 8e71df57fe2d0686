"""One review loop over items: queues, retraining, undo, history, audit and agreement.

`spans` and `rows` hold what differs between the two kinds of item. A spoken word is a row.
"""
