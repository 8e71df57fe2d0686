<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1861-02-02"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>From Bradburg.</head>
<p>Col. John Thornwell was brought before the Mayor on the night of the 19th, charged with fast driving, and sent on for trial.</p>
<p>The market for coffee is very unsettled, with sales of four boxes at $ten.</p>
<p>Ou the 14th inst., Mrs. Ann C. Bradwick, aged 69 years, was thrown from a wagon and much hurt. The committee at 11 o'clock on Monday took up the state of Main street.</p>
</div>
<div type="article"><head>Fire.</head>
<p>The Legislature on the 4th ult. rejected the tax on salt. A letter from Norworth Mills says that the river is rising, and that leather is not to be had. Mrs. Sarah A. Garfield was brought before the Mayor on the 11th ult., charged with stealing leather, and discharged. The loss is put at two hundred dollars, and there was no insurance. On Market street, Mrs. Matilda C. Dunwcll, aged 69 years, was thrown from a wagon and much hurt.</p>
<p>A letter from Redville says that the rivcr is rising, and that iron is not to be had. The market for sugar is very unsettled, with salca of 72 boxes at $100.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>Judge Lemuel H. Shelmore was brought before the Mayor on Wednesday, the 1st inst., charged with stealing salt, and sent on for trial.</p>
<p>The brig Elizabeth, Capt. Pemton, arrived on Monday morning from Bradbridge county with leather and sugar.</p>
<p>The market for flour is unchanged, with sales of twelve hogsheads at $five.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>At the hospital, on the 2d inst., a mill belonging to Miss Sarah Kencroft was broken open. A letter from Pemmore county says that the river is rising, and that salt is not to be had.</p>
<p>An inquest was held on the 28th inst. on the body of a man who died of the croup at tbe hospital.</p>
<p>The loss is put at ten hundred dollars, and there was no insurance. An inquest was held on the 30th ult. on the body of a man who dled of pneumonia in this city. In this city, a mill belonging to Col. James E. Garby was struck by lightning. The Council on the 4th ult. referred a petition from Capt. James M. Redham.</p>
</div>
<div type="article"><head>The Weather.</head>
<p>The Fire Brigade on Monday, the 2d inst. referred the claim of the widow of Dr. Charles Woodden.</p>
<p>The market for iron is unchanged, with sales of two bushels at $five.</p>
<p>The market for soap is unchanged, with sales of twenty hogsheads at $72. On Market street, a warehouse belonging to Capt. George A. Langton was carried off by the freshet. The packet Louisa, Capt. Garfield, arrived on Thursday, the 26th inst. from Mount Elsbridge with tobacco and wool. The brig Elizabeth, Capt. Bradstead, arrived yesterday from Kenburg with bacon and coal.</p>
<p>A letter from Dunfield Mills says that the crops have failed, and that sugar is not to be had.</p>
</div>
<milestone unit="column" n="2"/>
<div type="article"><head>From Langworth Mills.</head>
<p>The market for flour is firm, with sales of six boxes at $four.</p>
<p>On Main street, on Monday, the 17th inst., a mill belonging to Miss Rebecca Pemley was destroyed by fire. An inquest was held on the 1st inst. on the body of a man who died of typhoid fever at Norburg. Nothing of the kind has been seen here for three years.</p>
<p>A letter from Norby county says that the crops have failed, and that cotton is not to be had.</p>
<p>On Saturday morning, a warehouse belonging to Judge Lemuel Woodton was destroyed by fire. At 4 o'clock on Sunday, Capt. Henry A. Bradton, aged 80 years, was thrown from a wagon and much hurt.</p>
<p>A letter from Port Langworth says that the roads are impassable, and that flour is not to be had. The committee on the 2d ult. took up the tax on wool.</p>
</div>
<div type="advert"><p>Wanted, a steady cook, aged about 24 years. Inquire at the hospital.</p>
</div>
<div type="article"><head>Fire.</head>
<p>The market for coffee is unchanged, with sales of 7 barrels at $ten.</p>
<p>The report wants confirmation. The Board of Trade at 3 o'clock on Thursday took up the tax on iron.</p>
<p>We shall give the particulars to-morrow.</p>
</div>
<div type="advert"><p>Lost, on Sunday, the 14th inst., a bay mare. The finder will be rewarded by Judge Joseph T. Langmore.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>On Friday morning, on Main street, Mrs. Jane Shelwick, aged 47 years, was thrown from a wagon and much hurt.</p>
<p>An inquest was held on the 8th ult. on the body of a man who died of consumption in camp near Fairburg.</p>
<p>A letter from Bradburg says that the crops have failed, and that sugar is not to be had. The grand jury on Tuesday morning rejected the state of Caldford street.</p>
</div>
<div type="advert"><p>Stanford's Balsam cures consumption and pneumonia. Capt. Caleb E. Langwell, aged 19, was given up to die.</p>
</div>
<milestone unit="column" n="3"/>
<div type="advert"><p>Bradford's Balsam cures consumption and pneumonia. Col. George A. Bradstead, aged 27, was given up to die.</p>
</div>
<div type="article"><head>Fire.</head>
<p>Mr. Isaac Bradwell, who died on Thursday, the 30th inst., is said to have left three thousand dollars to the Langley street Church.</p>
<p>The Council yesterday called attention to a plan for lighting the wharves. The attendance was small, owing to the weather. William A. Thornton at half-past 3 o'clock on Monday rejected the tax on corn. At 11 o'clock on Thursday, a barn belonging to Major John Marford was struck by lightning. The attendance was small, owing to the weather.</p>
<p>On Monday morning, near Elsley Mills, Mrs. Jane B. Ashley, aged 47 years, was thrown from a wagon and much hurt. The steamer Eliza, Capt. Ashford, arrived on the 2d inst. from Yardburg with butter and corn. An inquest was held on Friday morning on the body of a man who died of scarlet fever at the residence of Lieut. Henry W. Stanwick.</p>
</div>
<div type="article"><head>From Ashville.</head>
<p>A letter from Garburg says that the consumption is raging, and that corn is not to be had. On Wednesday evening last, William E. Cranstead, aged 27 years, was thrown from a wagon and much hurt. The market for tobacco is rather better, with sales of two barrels at $ten. The market for tobacco is dull, with sales of twelve sacks at $three.</p>
</div>
<div type="article"><head>From Elsville.</head>
<p>The Council on the 3d inst. laid on the table the accounts of the alms-house.</p>
<p>The schooner Mary, Capt. Bradley, arrived on Monday morning from Thornford county with tobacco and oats. The report wants confirmation. The packet Mary, Capt. Langford, arrived on the 8th inst. from Ashville with flour and tobacco.</p>
<p>The Legislature on Monday, the 1st inst. debated a petition from Miss Harriet Pemstead.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>Mr. Robert Ashwell was brought before the Mayor on Saturday morning, charged witb stealing wool, and sent on for trial.</p>
<p>Much feeling was shown on both sides. At 9 o'clock on Friday, at Norburg, Mrs. Elizabeth J. Dunwell, aged 38 years, was thrown from a wagon and much hurt. On the 28th inst., at the hospital, a carpenter's shop belonging to Miss Jane Stanford was destroyed by fire.</p>
<p>The Council on the 19th inst. took up the claim of the widow of George A. Radwell. Mr. William A. Fairford, who died on the 30th ult., is said to have left twelve thousand dollars to the Union Chapel. It is thought that nothing further will be done before the spring.</p>
<p>A letter from Caldstead county says that the river is rising, and that lumber is not to be had. The market for whiskey is rather better, with sales of 24 hogsheads at $three.</p>
</div>
<milestone unit="column" n="4"/>
<div type="article"><head>By Telegraph.</head>
<p>Miss Elizabeth Walton was brought before the Mayor on the 14th inst., charged with fast driving, and sent on for trial. An inquest was held on Friday evening last on the body of a man who died of scarlet fever in camp near Elsburg.</p>
<p>The loss is put at 24 hundred dollars, and there was no insurance.</p>
</div>
<div type="article"><head>Fire.</head>
<p>On board the steamer Emily, on Saturday evening last, a stable belonging to Miss Eliza Bradstead was destroyed by fire.</p>
<p>A letter from Radburg says that the river is rising, and that corn is not to be had.</p>
<p>A letter from Mount Dunworth says that the river is rising, and that coal is not to be had. Edward W. Garstead on Sunday morning took up the state of Bradworth street. Major John R. Dunmore, who died on Monday morning, is said to have left 15 thousand dollars to the Union Chapel. The Mayor at 10 o'clock on Thursday postponed the price of salt.</p>
<p>Mrs. Matilda C. Yardworth was brought before the Mayor yesterday, charged with stealing corn, and fined $24.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Dr. Samuel T. Ashham, deceased, will present them.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Judge William C. Marton, deceased, will present them.</p>
</div>
<div type="advert"><p>For sale, two boxes of prime corn, just received. Apply to Edward C. Ashfield, Kenton street.</p>
</div>
<div type="advert"><p>On Monday evening last, in camp near Port Bradwell, will be sold at auction the dwelling of the late Capt. William Caldwell. Terms cash.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>It is thought that nothing further will be done before the spring. Capt. Richard B. Norfield, who died on Tuesday evening last, is said to have left two thousand dollars to the Union Chapel.</p>
<p>The market for soap is firm, with sales of four tons at $twelve. Near Ashburg, Mr. John R. Walford, aged 80 years, was thrown from a wagon and much hurt.</p>
<p>The loss is put at 18 hundred dollars, and there was no insurance.</p>
</div>
<milestone unit="column" n="5"/>
<div type="advert"><p>For sale, forty tons of prime molasses, just received. Apply to Major Amos Millworth, Market street.</p>
</div>
<div type="advert"><p>On Monday morning, will be sold at auction the stable of the late Judge Samuel C. Bradcroft. Terms cash.</p>
</div>
<div type="advert"><p>Garwell's Balsam cures scarlet fever and consumption. Major William M. Elscroft, aged 69, was given up to die.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>The grand jury at 3 o'clock on Saturday reported upon the bill for a bridge at Hatherville.</p>
<p>Dr. Isaac M. Caldwell, who died on Friday evening last, is said to have left 250 thousand dollars to the Langford street Church.</p>
<p>Mr. William A. Elsworth was brought before the Mayor on Monday morning, charged with an assault on Miss Rebecca Blackton, and discharged. The steamer Lucy, Capt. Fairley, arrived at 10 o'clock on Monday from Hatherton Mills with flour and flour.</p>
</div>
<div type="advert"><p>Lost, at Mount Bradfield, on Thursday morning, a red cow. The finder will be rewarded by Mr. Henry C. Ashham.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>The packet Ann, Capt. Norworth, arrived on Thursday, the 26th inst. from Norville with wool and wool.</p>
<p>Judge George R. Radden, who died on Monday morning, is said to have left five thousand dollars to the Union Chapel.</p>
<p>An inquest was held on the 1st ult. on the body of a man who died of consumption on board the steamer Ann.</p>
<p>The market for flour is dull, with sales of six aacks at $64. The committee on Wednesday evening last agreed to a petition from William E. Kenford.</p>
</div>
<div type="advert"><p>Caldton's Balsam cures consumption and dropsy. Mr. Nathan A. Bradby, aged 74, was given up to die.</p>
</div>
<div type="notices"><head>Died.</head>
<div type="obit"><p>Mrs. Lydia E. Walby fell asleep yesterday, after a long and painful illuess, beloved by all. The funeral will take place from the Norton street Church at half-past 3 o'clock on the 2d inst.</p>
</div>
<div type="obit"><p>On Kenworth street, yesterday, James J. Dunford, aged 30 years.</p>
<p>Cranfield Mills papers please copy.</p>
</div>
<div type="obit"><p>Killed, on the night of the 9th, James C. Ashwell, of the 6th Regiment.</p>
<p>Halville papers please copy.</p>
</div>
<div type="obit"><p>In this city, yesterday, of wounds received at Mount Woodby, Mrs. Hannah Kenford, in the 66th year of her age.</p>
</div>
<div type="obit"><p>Died, in camp near Ockburg, on the 4th ult., of scarlet fever, Mrs. Sarah C. Millmore, wife of Mr. Henry R. Bradworth.</p>
</div>
</div>
<div type="advert"><p>All persons having claims against the estate of Miss Emily Halton, deceased, will present them.</p>
</div>
<div type="advert"><p>Broke out of the lot of Capt. William S. Halden, on Monday, the 3d inst., a brindled cow, with a slit in one ear. A liberal reward will be paid by Caleb A. Stanham, Chapel hill.</p>
</div>
</body></text>
</TEI>
