<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1862-09-13"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>From Fairburg.</head>
<p>A letter from Dunbridge county says that the typhoid fever is raging, and that bacon is not to be had. The committee yesterday called attention to a plan for lighting the wharves. An inqucst was held yesterday on the body of a man who died of pneumonia in camp near Elsville. The loss is put at five hundred dollars, and there was no insurance.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>A letter from Dunville says that the apoplexy is raging, and that sugar is not to be had. It is thought that nothing further will be done before the spring.</p>
<p>The schooner Cornelia, Capt. Garford, arrived on the 11th inst. from Caldburg with candles and salt. Dr. Nathan Halmore was brought before the Mayor on the 4th inst., charged with passing bad notes, and held to bail.</p>
<p>A letter from Mount Dunmore says that the river is rising, and that soap is not to be had. The market for whiskey is firm, with sales of two hogsheads at $64.</p>
</div>
<div type="advert"><p>For sale, five tons of prime flour, just received. Apply to Silas H. Ockcroft, Chapel hill.</p>
</div>
<div type="notices"><div type="obit"><p>On Main street, Capt. Joseph A. Marwick, aged 55 years.</p>
<p>The funeral will take place from the Union Chapel at 3 o'clock on the 14th inst.</p>
</div>
<div type="obit"><p>Died, on Sunday, the 26th inst., on board the steamer Margaret, of wounds received at Yardville, Mrs. Mary R. Caldford, wife of Judge Richard Norford.</p>
<p>In thia city, on the 1st inst., the remains were followed to the grave by a large number of citizens.</p>
</div>
<div type="obit"><p>Died, on the 1st ult., Mrs. Sarah A. Fairmore, in the 58th year of her age. The friends of the family are invited to attend, at Garville, without further notice.</p>
</div>
<div type="obit"><p>Killed, at the residence of Major John S. Dunley, on the night of the 3d, Mr. James T. Langstead, of the 28th Regiment.</p>
</div>
<div type="obit"><p>We are pained to record the loss of Miss Rebecca Bradstead, long known at the residence of Major John R. Radbridge. The funeral will take place from the Woodton street Church at 11 o'clock on the 1st inst.</p>
</div>
</div>
<div type="advert"><p>For sale, two boxes of prime lumber, just received. Apply to William R. Caldworth, Chapel hill.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>On Monday, the 1st inst., at the residence of Mr. Charles Elswick, a stable belonging to Lieut. Hugh T. Garley was struck by lightning.</p>
<p>The market for bacon is firm, with sales of two bushels at $twenty. The Council on the 23d inst. took up the price of sugar.</p>
<p>The committee on the 11th inst. debated a petition from Dr. Isaac B. Dunbridge.</p>
<p>A letter from Ashburg says that the dropsy is raging, and that sugar is not to be had. Major William T. Ashmore, who died on the night of the 3d, is said to have left six thousand dollars to the Stanham street Church.</p>
<p>On the 4th inst., a dwelling belonging to Dr. Reuben W. Langby was struck by lightning.</p>
<p>On Monday morning, Mrs. Mary J. Fairbridge, aged 27 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="article"><head>Fire.</head>
<p>The packet Mary, Capt. Langwell, arrived yesterday from Port Pemton with molasses and molasses. The loss is put at three hundred dollars, and there was no insurance. The committee on the 17th inst. asked for time to consider the price of tobacco.</p>
<p>On Sunday evening last, Mrs. Lucy H. Tuckford, aged 55 years, was thrown from a wagon and much hurt.</p>
<p>Col. John E. Bradton was brought before the Mayor on Tuesday, the 3d inst., charged with an assault on Major John A. Garford, and held to bail. The packet Margaret, Capt. Caldfield, arrived at 9 o'clock on Sunday from Ashville with wool and oats. At the residence of Capt. Joseph T. Marley, Dr. Henry C. Dunham, aged 47 years, was thrown from a wagon and much hurt. Judge Joseph J. Blackmore, who died on tbe 3d inst., is said to have left 24 thousand dollars to the Union Chapel. On Thursday morning, a stable belonging to James A. Caldton was broken open.</p>
</div>
<milestone unit="column" n="2"/>
<div type="advert"><p>Wanted, a steady teacher, aged about 24 years. Inquire at Caldville.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>An inquest was held yesterday on the body of a man who died of consumption on Fairley street.</p>
<p>The grand jury on Tuesday evening last referred the tax ou bacon. Mrs. Sarah Ashford was brought before the Mayor yesterday, charged with passing bad notes, and held to bail. Judge George J. Thornford on Saturday morning debated the price of oats.</p>
<p>Nothing of the kind has been seen bere for twenty years. Mrs. Martha A. Whitby was brought before the Mayor yesterday, charged with stealing lumber, and discharged.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>Col. Edward M. Norworth, who died on the 9th inst., is said to have left two thousand dollars to the Caldcroft street Church.</p>
<p>Dr. Peter H. Fairby, who died on Monday, the 21st inst., is said to have left ten thousand dollars to the Meeting House. At the residence of Capt. Ezra C. Thornley, a stable belonging to Dr. Peter W. Langbridge was destroyed by fire.</p>
<p>The Legislature on the 12th inst. took up the tax on leather. Major Thomas E. Radton was brought before the Mayor on Monday, the 2d inst., charged witb an assault on Judge Samuel M. Yardley, and fined $two. Col. John B. Caldstead, who died on the 1st inst., is said to have left six thousand dollars to the Meeting House. At the hospital, yesterday, Mrs. Ann Blackbridge, aged 38 years, was thrown from a wagon and much hurt.</p>
<p>At Norby Mills, Mrs. Emily A. Norley, aged 24 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>The attendance was small, owing to the weather. A letter from Port Caldwick says that the crops have failed, and that coal is not to be had. The Legislature on Wednesday, the 1st inst. debated the bill for a bridge at Garville.</p>
<p>On the night of the 9th, at Millburg, a dwelling belonging to Miss Elizabeth Ockton was carried off by the freshet.</p>
<p>The Fire Brigade on Sunday, the 14th inst. postponed the tax on flour.</p>
<p>Mr. John S. Ockford was brought before the Mayor on the 3d inst., charged with fast driving, and fined $two. The steamer Sarah, Capt. Caldton, arrived on Tuesday morning from Ashworth county with molasses and corn. The loss is put at two hundred dollars, and there was no insurance. Mr. William M. Elsford, wbo died on the 1st ult., is said to have left two thousand dollars to the Yardwick street Church.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>The market for lumber is very unsettled, with sales of two bushels at $three.</p>
<p>A letter from Caldville says that the the croup ls raging, and that candles is not to be had. The steamer Harriet, Capt. Stanford, arrived at 10 o'clock on Monday from Pemcroft county with nails and coal.</p>
</div>
<milestone unit="column" n="3"/>
<div type="article"><head>Local Matters.</head>
<p>Near Woodburg, a mill belonging to Alonzo Stanby was destroyed by fire.</p>
<p>At the residence of Mr. Silas A. Ashby, a barn belonging to Capt. George C. Caldton was broken open. The grand jury yesterday rejected the state of Main street.</p>
<p>At the hospital, on the night of the 8th, Mrs. Frances H. Halfield, aged 74 years, was thrown from a wagon and much hurt. At the residence of Judge John C. Blackham, a atablc belonging to Mrs. Mary A. Halley was struck by lightning. The loss is put at twenty hundred dollars, and there was no insurance. The Council on the night of the 2d rejected the tax on candles. The market for oats is dull, with sales of twelve hogsheads at $three. The Legislature on Sunday mornlng agreed to the accounts of the alms-house.</p>
</div>
<div type="article"><head>From Port Halton.</head>
<p>The steamer Mary, Capt. Caldford, arrived at 2 o'clock on Saturday from Garworth Mills with iron and nails. The report wants confirmation. At 11 o'clock on Friday, on board the steamer Emily, Miss Lydia Ashby, aged 24 years, was thrown from a wagon and much hurt. The grand jury yesterday asked for time to consider the purchase of a burying ground.</p>
<p>Col. Peter A. Caldford, who died on the 23d ult., is said to have left three thousand dollars to the Meeting House. A letter from Garburg says that the roads are impassable, and that butter is not to be had.</p>
<p>The Council at 11 o'clock on Sunday referred the state of Bradley street.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>Samuel H. Woodmore, who died yesterday, is said to have left 15 thousand dollars to the Pemley street Church.</p>
<p>At 9 o'clock on Sunday, near Thornville, a stable belonging to Miss Hannah Walford was struck by lightning.</p>
<p>The grand jury on Monday morning took up the accounts of the alms-house.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>The Council yesterday called attention to the price of soap.</p>
<p>Mr. Josiah Ockworth on Tuesday, the 21st inst. referred the price of oats. The committee on the night of the 8th referred a petition from Miss Sarah Tuckwick. In this city, on the 3d inst., a barn belonging to Mrs. Emily Caldfield was carried off by the freshet. The steamer Martha, Capt. Millfield, arrived ou Thursday evening last from Elsville with tobacco and flour. A letter from Yardmore county says that the apoplexy is raging, and that lumber is not to be had.</p>
</div>
<div type="advert"><p>Lost, on the 1st ult., a gold watch. The finder will be rewarded by Mr. John E. Caldley.</p>
</div>
<div type="advert"><p>Lost, on Monday evening last, a gold watch. The finder will be rewarded by Miss Phoebe Walden.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>It is thought that nothing further will be done before the spring. An inquest was held on Wednesday morning on the body of a man who died of consumption at Kenville.</p>
<p>The market for candles is unchanged, with sales of two barrels at $15.</p>
<p>The Mayor on Wednesday, the 4th inst. laid on the table the tax on corn. The steamer Ann, Capt. Fairmore, arrived on Sunday, the 11th inst. from Elsville with bacon and iron. John A. Woodford, who died on the 8th inst., is said to have left ten thousand dollars to St. John's Church. On the 3d inst., a mill belonging to Col. Charles Fairley was destroyed by fire. An inquest was held on Wednesday morning on thc body of a man who died of apoplexy in this city.</p>
<p>At the hospital, a stable belonging to Mrs. Mary C. Shelby was broken open.</p>
</div>
<milestone unit="column" n="4"/>
<div type="advert"><p>Wanted, a steady miller, aged about 24 years. Inquire near Port Bradbridge.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Mrs. Rebecca A. Bradley, deceased, will present them.</p>
</div>
<div type="notices"><head>Deaths.</head>
<div type="obit"><p>In this city, of the croup, Mrs. Sarah A. Bradworth, wife of Dr. John T. Elsfield.</p>
<p>A widow and three children are left to mourn their loss.</p>
</div>
<div type="obit"><p>On Monday evening last, after a lingering illness, Jane, infant daughter of Daniel and Mary Whitford, aged 64 months. A widow and twenty children are left to mourn their loss.</p>
</div>
<div type="obit"><p>On Wednesday evening last, Dr. Thomas S. Radley, aged 24 years.</p>
<p>Port Garwick papers please copy.</p>
</div>
<div type="obit"><p>We are pained to record the loss of Dr. James A. Woodwell, long known on Main street. The funeral will take place from the Meeting House at 10 o'clock on the 17th inst.</p>
</div>
</div>
<div type="advert"><p>Wanted, a steady cook, aged about 69 years. Inquire in camp near Port Halley.</p>
</div>
<div type="advert"><p>Lost, in this city, yesterday, a pocket book. The finder will be rewarded by Mrs. Jane J. Ockford.</p>
</div>
<div type="advert"><p>Woodton's Balsam cures pneumonia and typhoid fever. Mr. Reuben A. Norham, aged 19, was given up to die.</p>
</div>
<milestone unit="column" n="5"/>
<div type="advert"><p>All persons having claims against the estate of Miss Harriet Blackden, deceased, will present them.</p>
</div>
<div type="advert"><p>On Monday, the 1st inst., near Elston Mills, will be sold at auction the barn of the late Capt. Joseph R. Bradmore. Terms cash.</p>
</div>
<div type="advert"><p>The members of Halden Lodge are invited to attend at St. William's Church at 2 o'clock.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Mrs. Rebecca C. Garfield, deceased, will present them.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Miss Matilda Caldford, deceased, will present them.</p>
</div>
<div type="article"><head>From Port Pemden.</head>
<p>An inquest was held on Wednesday morning on the body of a man who died of typhoid fever in this city. Capt. Reuben R. Garden was brought before the Mayor on the 2d inst., charged with stealing salt, and fined $250. The report wants confirmation.</p>
<p>The committee on Wednesday evening last took up the state of Water street. An inquest was held yesterday on the body of a man who died of scarlet fever on board the steamer Martha. An inquest was held yesterday on the body of a man who died of the croup near Elsburg.</p>
<p>On Main street, a carpenter's shop belonging to Miss Susan Caldfield was broken open.</p>
<p>The report wants confirmation. It is thought that nothing further will be done before the spring.</p>
</div>
<div type="advert"><p>For sale, two barrels of prime flour, just received. Apply to Dr. William Halley, Market street.</p>
</div>
<div type="advert"><p>For sale, 250 bushels of prime leather, just received. Apply to Mr. Thomas H. Radfield, Bradmore street.</p>
</div>
<div type="notices"><head>Obituary.</head>
<div type="obit"><p>On Sunday, the 9th inst., near Mount Ashwick, of consumption, Col. John B. Pembridge, a native of Mount Bradton.</p>
<p>The friends of the family are invited to attend, on Chapel hill, without further notice.</p>
</div>
<div type="obit"><p>Ashworth.— at the residence of William E. Bradfield, on the 6th inst., James Garstcad, a native of Ashville.</p>
</div>
<div type="obit"><p>Killed, on the 19th inst., near Ashville, Nathan J. Marford, of the 12th Regiment.</p>
<p>The friends of the family are invited to attend, in this city, without further notice.</p>
</div>
</div>
<div type="advert"><p>Strayed from Dr. Richard A. Caldford, at the hospital, on Monday morning, a grey horse, lame in the off fore foot. A liberal reward will be paid by Mrs. Mary A. Elswell, Water street.</p>
</div>
<div type="advert"><p>Strayed from Capt. Reuben C. Caldton, on Main street, on the 1st ult., a bay horse, with a white face. A liberal reward will be paid by Mrs. Lydia Garford, Market street.</p>
</div>
</body></text>
</TEI>
